// Everything that the page asks keima about one puzzle.
import { ask, askerWithMemory, asPicture } from './api.js';
import { kindOf } from './catalogue.js';
import { isPlain, isUnderstood, keyOf, rememberMeaning } from './cells.js';
import { singularOf } from './edits.js';
import { POSITION_IN_PROBLEM, promptFor } from './problems.js';
import { callFor, callForPosition, entriesIn, isInfinite, MARKERS, OBSTACLES } from './puzzle.js';
import { isTrying, orientationOf, startOf, uses, valueOf } from './puzzle.js';

/**
 * @import { Reply } from './api.js'
 * @import { Puzzle } from './puzzle.js'
 *
 * @typedef {Reply & {isBare: boolean}} Drawing a bare one shows the board and nothing on it
 */

const askOnce = askerWithMemory();

/**
 * A puzzle that cannot be drawn still gets its board, so that a click can mend it.
 * @param {Puzzle} puzzle
 * @param {string[]} corners cells that the picture must include
 * @param {AbortSignal} signal
 * @returns {Promise<Drawing>}
 */
export async function fetchDrawing(puzzle, corners, signal) {
  const options = orientationOf(puzzle);
  const start = startOf(puzzle);
  if (corners.length > 0) {
    options.marks = corners.join(' ');
  } else if (isInfinite(puzzle) && start !== undefined && isPlain(start)) {
    // Or a bare picture would be of some other place. Someone who tries must also see the goal.
    const cells = isTrying(puzzle) ? MARKERS.flatMap((field) => entriesIn(puzzle, field)) : [start];
    options.marks = cells.filter(isPlain).map(keyOf).join(' ');
  }
  const bare = callForPosition(puzzle);
  if (promptFor(puzzle) === undefined && !isTrying(puzzle)) {
    const reply = await ask(asPicture(callFor(puzzle), options), signal);
    if (reply.problem === undefined) {
      return { ...reply, isBare: false };
    }
    // A game is drawn as it stands before the move that is refused.
    Object.assign(bare.parameters, POSITION_IN_PROBLEM.exec(reply.problem.detail)?.groups);
  }
  return { ...(await ask(asPicture(bare, options), signal)), isBare: true };
}

/**
 * @param {Puzzle} puzzle
 * @param {string} field
 * @param {AbortSignal} signal
 */
async function learnObstacles(puzzle, field, signal) {
  const text = valueOf(puzzle, field);
  if (!isUnderstood(text)) {
    const { body, problem } = await ask(callForPosition(puzzle, field), signal);
    if (problem === undefined) {
      rememberMeaning(text, JSON.parse(body)[field]);
    }
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<Reply & {answer?: any} | undefined>} none if the puzzle is not complete
 */
async function fetchReply(puzzle, signal) {
  if (promptFor(puzzle) !== undefined) {
    return undefined;
  }
  const reply = await (isTrying(puzzle) ? askOnce : ask)(callFor(puzzle), signal);
  if (reply.problem !== undefined) {
    return reply;
  }
  const answer = JSON.parse(reply.body);
  for (const field of MARKERS.filter((each) => answer[each] && each !== 'cells')) {
    rememberMeaning(valueOf(puzzle, field), [answer[field]].flat());
  }
  return { ...reply, answer };
}

/**
 * How many pieces a placement or a cover has if none is put down first. That tells someone who has
 * put some down whether the board can still be completed.
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<number | undefined>} none if there is nothing to compare
 */
async function fetchBestNumber(puzzle, signal) {
  const kinds = entriesIn(puzzle, 'pieces').map((entry) => kindOf(entry[0]));
  const areAlike = kinds.length > 0 && kinds.every((kind) => kind === puzzle.piece);
  const seeksBest = uses(puzzle, 'piece') && uses(puzzle, 'number') && puzzle.number === '';
  // Pawns of the two sides are not alike.
  if (!seeksBest || !areAlike || puzzle.piece === 'pawn') {
    return undefined;
  }
  const question = singularOf(puzzle.question); // one way is enough
  const { body, problem } = await askOnce(callFor({ ...puzzle, question, pieces: '' }), signal);
  return problem === undefined ? (JSON.parse(body).number ?? undefined) : undefined;
}

/**
 * The question whose answer and picture show which of a puzzle's pieces attack each other.
 * @param {Puzzle} puzzle
 * @returns {Puzzle}
 */
export const clashOf = (puzzle) => ({ ...puzzle, question: 'peaceful', number: '', limit: '1000' });

/**
 * The answer gains `clash` or `bestNumber`, where they explain it.
 * @param {Puzzle} puzzle
 * @param {string[]} corners
 * @param {AbortSignal} signal
 */
export async function fetchSolution(puzzle, corners, signal) {
  const [reply, drawing] = await Promise.all([
    fetchReply(puzzle, signal),
    fetchDrawing(puzzle, corners, signal),
    ...OBSTACLES.map((field) => learnObstacles(puzzle, field, signal)),
  ]);
  const answer = reply?.answer ?? {};
  const hasNoWay = answer.cells === null || answer.count === '0';
  if (singularOf(puzzle.question) === 'placement' && hasNoWay) {
    const clash = (await fetchReply(clashOf(puzzle), signal))?.answer;
    if (clash?.result === false) {
      answer.clash = clash;
      return { reply, drawing: await fetchDrawing(clashOf(puzzle), corners, signal) };
    }
  }
  if (answer.number !== undefined) {
    answer.bestNumber = await fetchBestNumber(puzzle, signal);
  }
  return { reply, drawing };
}
