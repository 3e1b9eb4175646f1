// Each kind of answer in words. Any field that an answer's schema lets be null or absent may be.
import { keyOf } from './cells.js';
import { capitalised, counted, inFigures, named } from './words.js';

/**
 * @typedef {object} Context
 * @property {string} mover such as "the black rook"
 * @property {string} piece such as "rook"
 * @property {(cells: string[]) => string} listed names them, or the first few
 * @property {(field: string) => string} given the text of a field that is in use
 * @property {number} standing how many pieces are on the board
 * @property {string[]} cells those of the picture, in the API's order; none if there is no picture
 * @property {string[]} taken walls, pieces and cells to avoid
 *
 * @typedef {(answer: any, context: Context) => string} Sentence
 */

/**
 * Such as "3 moves: a3, c3 and d2".
 * @param {string[]} cells
 * @param {string} noun
 * @param {Context} context
 */
function countedAndListed(cells, noun, { listed }) {
  return cells.length === 0 ? `no ${noun}` : `${counted(cells.length, noun)}: ${listed(cells)}`;
}

/**
 * Such as "no walk", or "12 walks (modulo 97)".
 * @param {string} count
 * @param {string} noun
 * @param {Context} context
 */
function countOf(count, noun, { given }) {
  if (given('mod') !== '') {
    return `${counted(count, noun)} (modulo ${given('mod')})`;
  }
  return count === '0' ? `no ${noun}` : counted(count, noun);
}

/** @type {Sentence} */
export function journey({ from, to, distance, count }, context) {
  const { mover } = context;
  const ends = `from ${named(from)} to ${named(to)}`;
  if (distance === null) {
    return `${capitalised(mover)} has no way ${ends}.`;
  }
  const ways = count === undefined ? '' : `, by ${countOf(count, 'shortest path', context)}`;
  return `${capitalised(mover)} takes ${counted(distance, 'move')} ${ends}${ways}.`;
}

/** @type {Sentence} */
export function moves({ from, moves: cells, captures = [] }, context) {
  const subject = `${capitalised(context.mover)} on ${named(from)}`;
  const sentence = `${subject} has ${countedAndListed(cells, 'move', context)}.`;
  const taking = ` It captures on ${context.listed(captures)}.`;
  return captures.length === 0 ? sentence : sentence + taking;
}

/**
 * @param {(number | null)[][]} distances
 * @param {Context} context
 */
function freeCellsOutOfReach(distances, { cells, taken }) {
  const takenKeys = new Set(taken.map(keyOf));
  const inNumbers = () => distances.flatMap((file, x) => file.map((_, y) => `${x + 1},${y + 1}`));
  const all = distances.flat();
  const names = cells.length === all.length ? cells : inNumbers();
  return names.filter((cell, i) => all[i] === null && !takenKeys.has(keyOf(cell)));
}

/** @type {Sentence} */
export function map({ from, max, farthest, distances }, context) {
  const subject = `${capitalised(context.mover)} on ${named(from)}`;
  if (max === 0) {
    return `${subject} has no move.`;
  }
  const missed = freeCellsOutOfReach(distances, context);
  const most = `${counted(max, 'move')}, for ${context.listed(farthest)}`;
  const sentence = `${subject} needs at most ${most}.`;
  if (missed.length === 0) {
    return `${sentence} It reaches every free cell.`;
  }
  return `${sentence} It cannot reach ${countedAndListed(missed, 'cell', context)}.`;
}

/** @type {Sentence} */
export function reach({ from, within, cells }, context) {
  const subject = `Within ${counted(within, 'move')}, ${context.mover} on ${named(from)}`;
  return `${subject} can be on ${countedAndListed(cells, 'cell', context)}.`;
}

/**
 * Such as " from a1 to h8", with only the ends that were chosen.
 * @param {Context} context
 */
function chosenEnds({ given }) {
  const ends = ['from', 'to'].filter((end) => given(end) !== '');
  return ends.map((end) => ` ${end} ${named(given(end))}`).join('');
}

/** @type {Sentence} */
export function walks({ length, count, cells, probability }, context) {
  const subject = `${capitalised(context.mover)} has ${countOf(count, 'walk', context)}`;
  const span = length === null ? 'any length' : counted(length, 'move');
  const parts = [`${subject} of ${span}${chosenEnds(context)}.`];
  if (context.given('to') === '' && cells.length > 0) {
    parts.push(`A walk can end on ${countedAndListed(cells, 'cell', context)}.`);
  }
  if (probability > 0) {
    const percent = String(Number((100 * probability).toPrecision(3))).replace('e', ' × 10^');
    parts.push(`Jumps at random make such a walk ${percent}% of the time.`);
  }
  return parts.join(' ');
}

/** @type {Sentence} */
export function trip({ stops, distance, optimal, lower_bound, reason = '' }, context) {
  const { given } = context;
  const subject = capitalised(context.mover);
  const kind = given('closed') === 'false' || given('to') !== '' ? 'trip' : 'round trip';
  const others = stops.filter((/** @type {string} */ stop) => keyOf(stop) !== keyOf(given('to')));
  const through = others.length === 0 ? '' : ` through ${context.listed(others)}`;
  const course = kind + chosenEnds(context) + through;
  if (distance === null) {
    return `${subject} has no such ${course}. ${reason}`.trim();
  }
  const bound = lower_bound === null ? '' : ` None takes fewer than ${inFigures(lower_bound)}.`;
  const proof = optimal ? ' None is shorter.' : bound;
  return `${subject} takes ${counted(distance, 'move')} for a ${course}.${proof}`;
}

/** @type {Sentence} */
export function tour({ from, closed, tour: cells, reason = '' }, { mover }) {
  if (cells === null) {
    return `${capitalised(mover)} has no such tour. ${reason}`.trim();
  }
  const kind = `${closed ? 'a closed' : 'an open'} tour of ${counted(cells.length, 'cell')}`;
  return `${capitalised(mover)} has ${kind}, from ${named(from)} to ${named(cells.at(-1))}.`;
}

/** @type {Sentence} */
export function tours({ count, starts }, context) {
  const [isClosed, ends] = [context.given('closed') === 'true', chosenEnds(context)];
  const found = countOf(count, isClosed ? 'closed tour' : 'tour', context);
  const sentence = `${capitalised(context.mover)} has ${found}${ends}.`;
  if (starts.length === 0 || context.given('from') !== '') {
    return sentence;
  }
  if (isClosed && ends === '') {
    return `${sentence} Each loop counts once, whatever its start and direction.`;
  }
  return `${sentence} They start on ${countedAndListed(starts, 'cell', context)}.`;
}

/** @type {Sentence} */
export function verify({ result, reason = '' }, { mover, given }) {
  const kind = `${given('closed') === 'true' ? 'closed ' : ''}${given('tour') ? 'tour' : 'walk'}`;
  return `That is ${result ? 'a' : 'no'} ${kind} of ${mover}. ${reason}`.trim();
}

/**
 * The answer of one way to add pieces, or of all of them.
 * @param {{number: number, cells?: string[] | null, count?: string}} answer
 * @param {Context} context
 */
function waysToAdd({ number, cells, count }, context) {
  const more = context.standing > 0 ? 'more ' : '';
  const pieces = counted(number, more + context.piece);
  if (count !== undefined) {
    return { pieces, how: `, in ${countOf(count, 'way', context)}` };
  }
  return { pieces, how: cells?.length ? `: on ${context.listed(cells)}` : '' };
}

/**
 * A count of 0 may be only a remainder.
 * @param {{cells?: string[] | null, count?: string}} answer
 * @param {Context} context
 */
function hasNoWay({ cells, count }, { given }) {
  return cells === null || (count === '0' && given('mod') === '');
}

/** @type {Sentence} */
export function placement(answer, context) {
  const { number, bestNumber, clash } = answer;
  if (clash !== undefined || number === null) {
    const cause = clash ? clashes(clash, context) : 'Some of its pieces attack each other.';
    return `There is no way to complete the board. ${cause}`;
  }
  const { pieces, how } = waysToAdd(answer, context);
  if (hasNoWay(answer, context)) {
    return `There is no way to add ${pieces} so that no piece is attacked.`;
  }
  if (context.given('number') !== '') {
    return `${pieces} can stand with no piece attacked${how}.`;
  }
  const whole = counted(bestNumber ?? 0, context.piece);
  if (number + context.standing === bestNumber) {
    return number === 0
      ? `Complete: ${whole} stand with none attacked, and no more can.`
      : `The board can be completed to ${whole} with ${inFigures(number)} more${how}.`;
  }
  const shortfall = bestNumber === undefined ? '' : `The board cannot be completed to ${whole}. `;
  return number === 0
    ? `${shortfall}No piece is attacked, and no more ${context.piece}s fit.`
    : `${shortfall}At most ${pieces} can stand with no piece attacked${how}.`;
}

/** @type {Sentence} */
export function cover(answer, context) {
  const { number, bestNumber = Infinity } = answer;
  if (number === null) {
    return `No number of ${context.piece}s can cover the board.`;
  }
  const { pieces, how } = waysToAdd(answer, context);
  if (hasNoWay(answer, context)) {
    return `There is no way to cover the board with ${pieces}.`;
  }
  const total = number + context.standing;
  const excess = total > bestNumber ? ` That makes ${total}, but ${bestNumber} can do it.` : '';
  if (number === 0) {
    return `The board is covered.${excess}`;
  }
  const subject = context.given('number') === '' ? `${pieces}, and no fewer,` : pieces;
  return `${subject} can attack every empty cell${how}.${excess}`;
}

/** @type {Record<string, string | undefined>} by the answer's `draw` */
const DRAWS = {
  'insufficient-material': 'neither side has the pieces to mate',
  'fivefold-repetition': 'this position has come five times',
  'seventy-five-moves': 'seventy-five moves have passed with no capture and no pawn’s move',
  'threefold-repetition': 'this position has come three times',
  'fifty-moves': 'fifty moves have passed with no capture and no pawn’s move',
};

/** @type {Sentence} */
export function game({ turn, moves: legalMoves, check, status, draw }, { given }) {
  const ground = draw in DRAWS ? `: ${DRAWS[draw]}` : '';
  if (status === 'checkmate') {
    return `Checkmate: ${turn === 'white' ? 'Black' : 'White'} wins.`;
  }
  if (status === 'stalemate') {
    const result = given('shape') === 'hex' ? '' : ', and a draw';
    return `Stalemate${result}: ${capitalised(turn)} has no move.`;
  }
  if (status === 'draw') {
    return `The game is a draw${ground}.`;
  }
  const state = check ? 'is in check' : 'to move';
  const claim = ground && ` A draw may be claimed${ground}.`;
  return `${capitalised(turn)} ${state}, with ${counted(legalMoves.length, 'legal move')}.${claim}`;
}

/** @type {Sentence} */
export function threats({ threatened, checks, hanging, pinned }, { listed }) {
  const lists = { 'In check': checks, Hanging: hanging, Pinned: pinned };
  const details = Object.entries(lists)
    .filter(([, cells]) => cells.length > 0)
    .map(([name, cells]) => ` ${name}: ${listed(cells)}.`);
  const all = threatened.length > 0 ? `Threatened: ${listed(threatened)}` : 'Nothing is threatened';
  return `${all}.${details.join('')}`;
}

/** @type {Sentence} */
export function isMove({ from, to, result }, { mover }) {
  const ends = `from ${named(from)} to ${named(to)}`;
  return `${capitalised(mover)} ${result ? 'can' : 'cannot'} go ${ends} in 1 move.`;
}

/** @type {Sentence} */
export function attackers({ cell, attackers: cells }, { given, listed }) {
  const noun = `${given('by')} piece`.trim();
  const where = cells.length === 0 ? `no ${noun}` : `${counted(cells.length, noun)}, on `;
  return `${named(cell)} is attacked by ${where}${listed(cells)}.`;
}

/** @type {Sentence} */
export function attacked({ attacked: cells, safe }, context) {
  const side = capitalised(context.given('by'));
  const subject = side === '' ? 'The pieces attack' : `${side} attacks`;
  const rest = `That leaves ${countedAndListed(safe, 'safe cell', context)}.`;
  return `${subject} ${counted(cells.length, 'empty cell')}. ${rest}`;
}

/**
 * Names the attacks in an answer of `peaceful`, whose list may have been cut.
 * @param {{pairs: string[][], count?: number | string}} answer
 * @param {Context} context
 */
function clashes({ pairs, count = pairs.length }, { listed }) {
  if (pairs.length === 0) {
    return 'Some of the pieces are attacked.';
  }
  const [attacker, target] = pairs[0].map(named);
  const [first, ...rest] = pairs.map((pair) => [...pair].sort().join('–'));
  const clash = rest.includes(first)
    ? `The pieces on ${attacker} and ${target} attack each other.`
    : `The piece on ${attacker} attacks the one on ${target}.`;
  if (Number(count) > pairs.length) {
    return `${clash} There are ${counted(count, 'attack')} in all.`;
  }
  const others = [...new Set(rest)].filter((pair) => pair !== first);
  return others.length === 0 ? clash : `${clash} Also in a clash: ${listed(others)}.`;
}

/** @type {Sentence} */
export function peaceful(answer, context) {
  const { given, standing } = context;
  if (answer.result) {
    return 'No piece attacks another.';
  }
  if (Number(answer.count ?? answer.pairs.length) > 0) {
    return clashes(answer, context);
  }
  const expected = /^\d/.test(given('number')) ? given('number') : 'one for each file';
  const miscount = `the board has ${counted(standing, 'piece')}, not ${expected}`;
  return `No piece attacks another, but ${miscount}.`;
}

/** @type {Sentence} */
export function position({ pieces, blocked }) {
  return `The board has ${counted(pieces.length, 'piece')} and ${counted(blocked.length, 'wall')}.`;
}

/** @type {Sentence} */
export function color({ cell, color: shade }) {
  return `${named(cell)} is ${shade === 'mid' ? 'of the middle colour' : shade}.`;
}

/** @type {Sentence} */
export function isWhite({ cell, result }) {
  return `${named(cell)} is ${result ? '' : 'not '}white.`;
}

/** @type {Sentence} */
export function sameColor({ from, to, result }, { listed }) {
  return `${listed([from, to])} are ${result ? 'the same colour' : 'different colours'}.`;
}

/** @type {Sentence} */
export function between({ from, to, between: cells }, context) {
  const ends = context.listed([from, to]);
  if (cells === null) {
    return `No line joins ${ends}.`;
  }
  return `The line between ${ends} has ${countedAndListed(cells, 'square', context)}.`;
}

/** @type {Sentence} */
export function hexCells({ cells }) {
  return `The board has ${counted(cells.length, 'cell')}.`;
}
