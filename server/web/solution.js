// Everything that the page asks keima about one puzzle.
import { ask, asPicture } from './api.js';
import { isPlain, isUnderstood, keyOf, rememberMeaning } from './cells.js';
import { promptFor } from './problems.js';
import { callFor, callForPosition, entriesIn, isInfinite, MARKERS, OBSTACLES } from './puzzle.js';
import { isTrying, orientationOf, startOf, valueOf } from './puzzle.js';

/**
 * @import { Reply } from './api.js'
 * @import { Puzzle } from './puzzle.js'
 *
 * @typedef {Reply & {isBare: boolean}} Drawing a bare one shows the board and nothing on it
 */

/** @type {{request: string, reply: Reply} | undefined} or each move of a try would solve it anew */
let last;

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
  if (promptFor(puzzle) === undefined && !isTrying(puzzle)) {
    const reply = await ask(asPicture(callFor(puzzle), options), signal);
    if (reply.problem === undefined) {
      return { ...reply, isBare: false };
    }
  }
  return { ...(await ask(asPicture(callForPosition(puzzle), options), signal)), isBare: true };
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
  const call = callFor(puzzle);
  const request = JSON.stringify(call);
  const known = isTrying(puzzle) && last?.request === request ? last.reply : undefined;
  const reply = known ?? (await ask(call, signal));
  last = { request, reply };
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
  return { reply, drawing };
}
