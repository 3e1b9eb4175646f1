// Try it yourself: the answer is hidden, and keima judges each move that the user makes.
import { ask } from './api.js';
import { announcePicture, reveal } from './board.js';
import { byId } from './dom.js';
import { cleared, holds, withField } from './edits.js';
import { endOf, goalOf, isSame } from './goals.js';
import { explained } from './problems.js';
import { addressOf, callFor, entriesIn, isTrying, moverOf, pieceOn } from './puzzle.js';
import { say } from './report.js';
import { commit, onChange, puzzle } from './store.js';
import { counted, named } from './words.js';

/**
 * @import { Goal } from './goals.js'
 * @import { Play } from './play.js'
 * @import { Puzzle } from './puzzle.js'
 */

// A tour of more cells than this is drawn as a line alone.
const MOST_NUMBERED = 999;

const panel = byId('playing', HTMLElement);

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
 * @param {AbortSignal} [signal]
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
 * @param {AbortSignal} [signal]
 * @returns {Promise<string | undefined>} why one of its steps is no move
 */
async function faultOfSteps(sought, walk, signal) {
  const fields = { question: 'verify', cells: walk.join(' '), closed: '', tour: '' };
  const { reason } = walk.length < 2 ? {} : await askAfterStart(sought, fields, signal);
  // To keima, a cell that `safe` rules out is one more cell to avoid.
  const isAvoided = walk.slice(1).some((cell) => holds(puzzle, 'avoid', cell));
  return isAvoided ? reason : reason?.replace('to be avoided', 'not safe');
}

/** @type {Promise<void>} */
let queue = Promise.resolve();

/**
 * Quick clicks are judged in turn, so that none is lost.
 * @param {(sought: Goal, isStale: () => boolean) => Promise<void>} task
 */
function inTurn(task) {
  panel.ariaBusy = 'true';
  const done = queue.then(async () => {
    const address = addressOf(puzzle);
    if (goal !== undefined) {
      await task(goal, () => addressOf(puzzle) !== address);
    }
    panel.ariaBusy = String(queue !== done);
  });
  queue = done;
}

/**
 * The shortest of keima's ways to finish a walk.
 * @param {Goal} sought
 * @param {string[]} walk
 * @returns {Promise<string[] | null | undefined>} null if there is none; undefined if it cannot say
 */
async function restOf(sought, walk) {
  if (walk.every((cell, i) => isSame(cell, sought.best[i] ?? ''))) {
    return sought.best.slice(walk.length - 1);
  }
  const answers = await Promise.all(
    sought.rests(walk).map(({ fields, spent }) => {
      const avoid = [...entriesIn(puzzle, 'avoid'), ...spent].join(' ');
      return askAfterStart(sought, { ...fields, avoid });
    }),
  );
  const rests = answers.map((answer) => ('tour' in answer ? answer.tour : answer.path));
  const [shortest] = rests.filter(Boolean).sort((a, b) => a.length - b.length);
  // The rests of a trip are only some of the ways to finish it, so they rule nothing out.
  return shortest ?? (puzzle.question === 'trip' ? undefined : rests[0]);
}

export function showHint() {
  inTurn(async (sought, isStale) => {
    const walk = walkTowards(sought);
    if (fault !== undefined || sought.isMet(walk)) {
      return;
    }
    const rest = options?.length === 0 ? null : await restOf(sought, walk);
    if (isStale()) {
      return;
    }
    // A closed tour's rest may leave out the move back to the start.
    hinted = rest ? (rest[1] ?? sought.best[0]) : undefined;
    if (rest && hinted !== undefined) {
      const more = `The ${puzzle.question} can then be done in`;
      const total = counted(walk.length + rest.length - 2, 'move');
      const outlook = puzzle.question === 'tour' ? '' : ` ${more} ${total} in all.`;
      say('answer', `Try ${named(hinted)}.${outlook}`);
      reveal(hinted);
    } else {
      const none = `No ${puzzle.question} goes on from here. Take a move back.`;
      say('note', rest === null ? none : 'keima has no hint from here.');
    }
    announcePicture();
  });
}

/** @type {Play} */
export const trial = {
  field: 'tried',
  caption: 'Click where the piece goes next, or drag it.',
  made,
  canMove: (cell) => goal !== undefined && isSame(cell, endOf(walkTowards(goal))),
  pickUp() {},

  score() {
    // As in the diagram, a tour numbers its cells and a path its moves.
    const first = puzzle.question === 'tour' ? 2 : 1;
    return made().map((text, i) => ({ number: `${first + i}.`, text }));
  },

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
    picture.underlay(picture.lineThrough(walk, 'played trail'));
    if (puzzle.question === 'tour' && walk.length <= MOST_NUMBERED) {
      const passed = walk.slice(goal.isMet(walk) && isSame(walk[0], endOf(walk)) ? 1 : 0, -1);
      picture.write(passed.map((cell) => [cell, walk.indexOf(cell) + 1]), 'played place');
    }
    picture.dot(options ?? [], 'played option');
    picture.tint([hinted ?? ''], 'played selected');
  },

  click(cell) {
    inTurn(async (sought, isStale) => {
      const walk = walkTowards(sought);
      if (isSame(cell, endOf(walk))) {
        return;
      }
      const reason = sought.isMet(walk)
        ? objectionTo(sought, walk, cell)
        : ((await faultOfSteps(sought, [...walk, cell])) ?? objectionTo(sought, walk, cell));
      if (isStale()) {
        return;
      }
      if (reason === undefined) {
        commit(withField(puzzle, 'tried', [...made(), cell].join(' ')), 'board');
      } else {
        say(sought.isMet(walk) ? 'answer' : 'problem', reason);
      }
    });
  },
};

/** @param {Puzzle} each */
const setupOf = (each) => addressOf({ ...each, tried: '', orientation: '' });

onChange((_, previous) => {
  if (addressOf(puzzle) !== addressOf(previous)) {
    [options, fault, hinted] = [undefined, undefined, undefined];
  }
  if (!isTrying(puzzle) || setupOf(puzzle) !== setupOf(previous)) {
    goal = undefined;
  }
});
