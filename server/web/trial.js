// Try it yourself: the answer is hidden, and keima judges each move that the user makes.
import { ask } from './api.js';
import { announcePicture, reveal } from './board.js';
import { keyOf } from './cells.js';
import { cleared, holds, withField } from './edits.js';
import { endOf, goalOf, isSame } from './goals.js';
import { explained } from './problems.js';
import { areSameBut, callFor, entriesIn, moverOf, pieceOn } from './puzzle.js';
import { say } from './report.js';
import { commit, onChange, puzzle } from './store.js';
import { inTurn } from './waiting.js';
import { counted, named } from './words.js';

/**
 * @import { Goal } from './goals.js'
 * @import { Play } from './play.js'
 */

// A walk of more cells than this is drawn as a line alone.
const MOST_NUMBERED = 999;

/** @type {Goal | undefined} none until keima has solved the puzzle on show */
let goal;
/** @type {string[] | undefined} where the piece may go next, if keima can list that */
let options;
/** @type {string | undefined} what is wrong with the moves, which only a link can have brought */
let fault;
/** @type {string | undefined} */
let hinted;

const made = () => entriesIn(puzzle, 'tried');

/** @param {Goal} sought */
const walkTowards = (sought) => [sought.best[0], ...made()];

/**
 * Asks about the puzzle's piece, once it has left its start.
 * @param {Goal} sought
 * @param {Record<string, string>} fields
 * @param {AbortSignal} signal
 * @returns {Promise<any>} the answer, or else only a `reason`
 */
async function askAfterStart(sought, fields, signal) {
  const { side, kind } = moverOf(puzzle);
  const left = { ...cleared(puzzle, ['pieces'], sought.best[0]), piece: kind, side };
  const { body, problem } = await ask(callFor({ ...left, ...fields }), signal);
  return problem === undefined ? JSON.parse(body) : { reason: explained(problem) };
}

/**
 * @param {Goal} sought
 * @param {string[]} walk
 * @param {string} cell
 */
function objectionTo(sought, walk, cell) {
  if (sought.isMet(walk)) {
    return `${sought.verdict(walk)} Start again for another try.`;
  }
  if (!sought.mayCapture && pieceOn(puzzle, cell) && !isSame(cell, walk[0])) {
    return `A ${puzzle.question} captures nothing, and a piece stands on ${named(cell)}.`;
  }
  return sought.objection(walk, cell);
}

/**
 * @param {Goal} sought
 * @param {string[]} walk
 * @param {AbortSignal} signal
 * @returns {Promise<string | undefined>} why one of its steps is no move
 */
async function faultOfSteps(sought, walk, signal) {
  const fields = { question: 'verify', cells: walk.join(' '), closed: '', tour: '' };
  const { reason } = walk.length < 2 ? {} : await askAfterStart(sought, fields, signal);
  // To keima, a cell that `safe` rules out is one more cell to avoid.
  const isAvoided = walk.slice(1).some((cell) => holds(puzzle, 'avoid', cell));
  return isAvoided ? reason : reason?.replace('to be avoided', 'not safe');
}

/**
 * The best way to finish a walk.
 * @param {Goal} sought
 * @param {string[]} walk
 * @param {AbortSignal} signal
 * @returns {Promise<string[] | null | string>} null if there is none; text if keima cannot say
 */
async function restOf(sought, walk, signal) {
  if (walk.every((cell, i) => isSame(cell, sought.best[i] ?? ''))) {
    return sought.best.slice(walk.length - 1);
  }
  const { fields, spent } = sought.rest(walk);
  const avoid = [...entriesIn(puzzle, 'avoid'), ...spent].join(' ');
  const answer = await askAfterStart(sought, { ...fields, avoid }, signal);
  const rest = 'tour' in answer ? answer.tour : answer.path;
  return rest === undefined ? answer.reason : rest;
}

export function showHint() {
  inTurn(async (signal) => {
    const sought = goal;
    if (sought === undefined || fault !== undefined || sought.isMet(walkTowards(sought))) {
      return;
    }
    const walk = walkTowards(sought);
    const rest = options?.length === 0 ? null : await restOf(sought, walk, signal);
    if (rest === null) {
      say('note', `No ${puzzle.question} goes on from here. Take a move back.`);
    } else if (typeof rest === 'string') {
      say('note', `keima has no hint from here. ${rest}`);
    } else {
      // A closed tour's rest may leave out the move back to the start.
      hinted = rest[1] ?? sought.best[0];
      const more = `The ${puzzle.question} can then be done in`;
      const total = counted(walk.length + rest.length - 2, 'move');
      const outlook = puzzle.question === 'tour' ? '' : ` ${more} ${total} in all.`;
      say('answer', `Try ${named(hinted)}.${outlook}`);
      reveal(hinted);
      announcePicture();
    }
  });
}

/** @param {string} cell */
function moveTo(cell) {
  inTurn(async (signal) => {
    const sought = goal;
    if (sought === undefined || isSame(cell, endOf(walkTowards(sought)))) {
      return;
    }
    const walk = walkTowards(sought);
    const needsNoCall = sought.isMet(walk) || options?.some((option) => isSame(option, cell));
    const stepFault = needsNoCall ? undefined : await faultOfSteps(sought, [...walk, cell], signal);
    const reason = stepFault ?? objectionTo(sought, walk, cell);
    if (reason === undefined) {
      commit(withField(puzzle, 'tried', [...made(), cell].join(' ')), 'move');
    } else {
      say(sought.isMet(walk) ? 'answer' : 'problem', reason);
    }
  });
}

// As in the diagram, a tour numbers its cells and a path its moves.
const numberOfStart = () => (puzzle.question === 'tour' ? 1 : 0);

/**
 * The numbers of the cells that the piece has left. One that it left twice has the last two.
 * @param {string[]} walk
 * @returns {[string, string][]}
 */
function numbersAlong(walk) {
  /** @type {Map<string, number[]>} */
  const numbers = new Map();
  walk.map(keyOf).forEach((key, i) => {
    numbers.set(key, [...(numbers.get(key) ?? []), numberOfStart() + i].slice(-2));
  });
  numbers.delete(keyOf(endOf(walk)));
  return [...numbers].map(([key, all]) => [key, all.join()]);
}

/** @type {Play} */
export const trial = {
  caption: 'Click the next cell, or drag the piece.',
  canMove: (cell) => goal !== undefined && isSame(cell, endOf(walkTowards(goal))),
  pickUp() {},
  click: moveTo,
  drop: moveTo,
  score: () => made().map((text, i) => ({ number: `${numberOfStart() + i + 1}.`, text })),
  keepMoves: (end) => commit(withField(puzzle, 'tried', made().slice(0, end).join(' ')), 'board'),

  async learn(answer, signal) {
    const sought = (goal = goalOf(puzzle, answer));
    if (sought === undefined) {
      return;
    }
    const walk = walkTowards(sought);
    const [stepFault, { moves }] = await Promise.all([
      faultOfSteps(sought, walk, signal),
      askAfterStart(sought, { question: 'moves', from: endOf(walk) }, signal),
    ]);
    signal.throwIfAborted();
    const objections = made().map((cell, i) => objectionTo(sought, walk.slice(0, i + 1), cell));
    fault = stepFault ?? objections.find(Boolean);
    const hasCaptured = pieceOn(puzzle, endOf(walk)) && !isSame(endOf(walk), walk[0]);
    /** @type {string[] | undefined} */
    const cells = fault !== undefined || hasCaptured ? [] : moves;
    options = cells?.filter((cell) => objectionTo(sought, walk, cell) === undefined);
  },

  sentence() {
    if (goal === undefined) {
      return undefined;
    }
    const walk = walkTowards(goal);
    if (fault !== undefined) {
      return `${fault} Take moves back, or start again.`;
    }
    if (goal.isMet(walk)) {
      return goal.verdict(walk);
    }
    if (options?.length === 0) {
      return 'The piece has no move left. Take a move back.';
    }
    const isCounted = walk.length > 1 && puzzle.question !== 'tour';
    return `${goal.task(walk)}${isCounted ? ` ${counted(walk.length - 1, 'move')} so far.` : ''}`;
  },

  draw(picture) {
    if (goal === undefined) {
      return;
    }
    const walk = walkTowards(goal);
    if (puzzle.question === 'tour') {
      picture.tint(walk, 'played last');
    }
    picture.tint(goal.visited(walk), 'played visited');
    picture.underlay(picture.lineThrough(walk, 'played trail'));
    picture.tint([hinted ?? ''], 'played hinted');
    picture.dot(options ?? [], 'played option');
    picture.write(walk.length <= MOST_NUMBERED ? numbersAlong(walk) : [], 'played place');
  },
};

onChange((_, previous) => {
  if (!areSameBut(puzzle, previous, 'orientation')) {
    [options, fault, hinted] = [undefined, undefined, undefined];
  }
  if (!areSameBut(puzzle, previous, 'orientation', 'tried')) {
    goal = undefined;
  }
});
