// Each kind of answer in words.
import { keyOf } from './cells.js';
import { capitalised, counted, listed, named } from './words.js';

/**
 * @typedef {object} Context
 * @property {string} mover such as "the black rook"
 * @property {string[]} cells those of the picture, in the API's order; none if there is no picture
 * @property {string[]} taken walls, pieces and cells to avoid
 * @property {string} attackingSide such as "White", or '' for both
 *
 * @typedef {(answer: any, context: Context) => string} Sentence
 */

/**
 * Such as "3 moves: a3, c3 and d2".
 * @param {string[]} cells
 * @param {string} noun
 */
function countedAndListed(cells, noun) {
  return cells.length === 0 ? `no ${noun}` : `${counted(cells.length, noun)}: ${listed(cells)}`;
}

/** @type {Sentence} */
export function journey({ from, to, distance, count }, { mover }) {
  const ends = `from ${named(from)} to ${named(to)}`;
  if (distance === null) {
    return `${capitalised(mover)} has no way ${ends}.`;
  }
  const ways = count === undefined ? '' : `, by ${counted(count, 'shortest path')}`;
  return `${capitalised(mover)} takes ${counted(distance, 'move')} ${ends}${ways}.`;
}

/** @type {Sentence} */
export function moves({ from, moves: cells, captures = [] }, { mover }) {
  const subject = `${capitalised(mover)} on ${named(from)}`;
  const sentence = `${subject} has ${countedAndListed(cells, 'move')}.`;
  return captures.length === 0 ? sentence : `${sentence} It captures on ${listed(captures)}.`;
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
  const sentence = `${subject} needs at most ${counted(max, 'move')}, for ${listed(farthest)}.`;
  if (missed.length === 0) {
    return `${sentence} It reaches every free cell.`;
  }
  return `${sentence} It cannot reach ${countedAndListed(missed, 'cell')}.`;
}

/** @type {Sentence} */
export function reach({ from, within, cells }, { mover }) {
  const subject = `Within ${counted(within, 'move')}, ${mover} on ${named(from)}`;
  return `${subject} can be on ${countedAndListed(cells, 'cell')}.`;
}

/** @type {Sentence} */
export function trip({ stops, distance, optimal, lower_bound, reason = '' }, { mover }) {
  if (distance === null) {
    return `${capitalised(mover)} has no such trip through ${listed(stops)}. ${reason}`.trim();
  }
  const length = `takes ${counted(distance, 'move')} through ${listed(stops)}`;
  const proof = optimal ? 'No trip is shorter' : `No trip takes fewer than ${lower_bound}`;
  return `${capitalised(mover)} ${length}. ${proof}.`;
}

/** @type {Sentence} */
export function tour({ from, closed, tour: cells, reason }, { mover }) {
  if (cells === null) {
    return `${capitalised(mover)} has no such tour. ${reason}`;
  }
  const kind = `${closed ? 'a closed' : 'an open'} tour of ${counted(cells.length, 'cell')}`;
  return `${capitalised(mover)} has ${kind}, from ${named(from)} to ${named(cells.at(-1))}.`;
}

/** @type {Sentence} */
export function isMove({ from, to, result }, { mover }) {
  const ends = `from ${named(from)} to ${named(to)}`;
  return `${capitalised(mover)} ${result ? 'can' : 'cannot'} go ${ends} in 1 move.`;
}

/** @type {Sentence} */
export function attackers({ cell, attackers: cells }, { attackingSide }) {
  const noun = `${attackingSide.toLowerCase()} piece`.trim();
  const where = cells.length === 0 ? `no ${noun}` : `${counted(cells.length, noun)}, on `;
  return `${named(cell)} is attacked by ${where}${listed(cells)}.`;
}

/** @type {Sentence} */
export function attacked({ attacked: cells, safe }, { attackingSide }) {
  const subject = attackingSide === '' ? 'The pieces attack' : `${attackingSide} attacks`;
  const rest = `That leaves ${countedAndListed(safe, 'safe cell')}.`;
  return `${subject} ${counted(cells.length, 'empty cell')}. ${rest}`;
}

/** @type {Sentence} */
export function peaceful({ result, pairs }) {
  if (result) {
    return 'No piece attacks another.';
  }
  const [attacker, target] = pairs[0].map(named);
  const others = pairs.length > 1 ? ', and that is not the only attack' : '';
  return `The piece on ${attacker} attacks the one on ${target}${others}.`;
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
export function sameColor({ from, to, result }) {
  return `${listed([from, to])} are ${result ? 'the same colour' : 'different colours'}.`;
}

/** @type {Sentence} */
export function between({ from, to, between: cells }) {
  if (cells === null) {
    return `No line joins ${listed([from, to])}.`;
  }
  return `The line between ${listed([from, to])} has ${countedAndListed(cells, 'square')}.`;
}

/** @type {Sentence} */
export function hexCells({ cells }) {
  return `The board has ${counted(cells.length, 'cell')}.`;
}
