// Keeps the board and the answer in step with the puzzle.
import './examples.js';
import './paste.js';
import './pointer.js';
import { connection, ignoreAbort, pause } from './api.js';
import { announcePicture, board, camera, cornersInView, forgetView } from './board.js';
import { showNoPicture, showPicture } from './board.js';
import { byId, onPress } from './dom.js';
import { markFaultyField, showForm } from './form.js';
import { currentPlay, showPlay } from './play.js';
import { explained, promptFor } from './problems.js';
import { addressOf, entriesIn, isInfinite, isTrying, MARKERS } from './puzzle.js';
import { say, sayAnswer, showPattern, showRequest, showResponse } from './report.js';
import { showSharing } from './share.js';
import { eraseAnswer, sketch } from './sketch.js';
import { fetchDrawing, fetchSolution } from './solution.js';
import { commit, onChange, puzzle } from './store.js';
import { tidied } from './tidy.js';
import { showTools } from './tools.js';
import { freezeWalk, showWalk } from './walk.js';
import { showWays } from './ways.js';

/**
 * @import { Puzzle } from './puzzle.js'
 * @import { Drawing } from './solution.js'
 * @import { Cause } from './store.js'
 */

// Long enough that half-typed cells are seldom sent.
const PAUSE_MS = 200;
// A larger picture is too slow to replace at each step of a drag.
const MOST_CELLS_LIVE = 2500;
// An old answer may linger this long, so that a quick new one replaces it without a flicker.
const LINGER_MS = 350;

const page = byId('page', HTMLElement);
let latest = new AbortController();

const isWaiting = () => page.ariaBusy === 'true';

/** Gives up on whatever is under way. */
function newSignal() {
  latest.abort();
  latest = new AbortController();
  return latest.signal;
}

function sketchPuzzle() {
  if (camera !== undefined) {
    sketch(camera.picture, puzzle);
    announcePicture();
  }
}

function hideAnswer() {
  showWalk({});
  showWays({});
  if (camera !== undefined) {
    eraseAnswer(camera.picture);
  }
}

/** @param {string} note what to say in its place */
function withdrawAnswer(note) {
  say('note', note);
  hideAnswer();
}

/** @param {Drawing} drawing */
function showDrawing({ body, problem, isBare }) {
  if (problem === undefined) {
    const picture = showPicture(body, puzzle);
    if (isBare) {
      sketch(picture, puzzle);
    }
    announcePicture();
  } else if (problem.code === 'over-limit') {
    showNoPicture();
  } else if (camera !== undefined) {
    eraseAnswer(camera.picture); // the last board stays while its size is mistyped
  }
}

/** @param {Awaited<ReturnType<fetchSolution>>} solution */
function showSolution({ reply, drawing }) {
  const answer = isTrying(puzzle) ? {} : (reply?.answer ?? {});
  showDrawing(drawing);
  showResponse(reply);
  showWalk(answer);
  showWays(answer);
  showPlay();
  showSharing();
  showPattern(puzzle, reply?.answer !== undefined);
  // That the board is too large to draw is no fault of the puzzle's, and is said in its place.
  const boardProblem = drawing.problem?.code === 'over-limit' ? undefined : drawing.problem;
  const problem = reply === undefined ? boardProblem : reply.problem;
  const sentence = currentPlay()?.sentence();
  const label = markFaultyField(problem?.parameter);
  tidyButton.hidden = problem?.code !== 'off-board';
  const isUndrawn = reply?.answer && drawing.isBare && !drawing.problem && !isTrying(puzzle);
  byId('undrawn', HTMLElement).hidden = !isUndrawn;
  if (problem !== undefined) {
    say('problem', explained(problem, label));
  } else if (reply === undefined) {
    say('note', promptFor(puzzle) ?? '');
  } else if (sentence !== undefined) {
    say('answer', sentence);
  } else {
    sayAnswer(puzzle, reply.answer, camera?.picture.cells ?? []);
  }
}

/** @param {number} delayMs */
async function solve(delayMs = 0) {
  const signal = newSignal();
  page.ariaBusy = 'true';
  showRequest(puzzle);
  freezeWalk();
  showWays({});
  if (isTrying(puzzle)) {
    hideAnswer();
  }
  sketchPuzzle();
  const timer = setTimeout(() => withdrawAnswer('Waiting for keima…'), delayMs + LINGER_MS);
  try {
    signal.addEventListener('abort', () => clearTimeout(timer));
    connection.addEventListener('trouble', () => clearTimeout(timer), { signal });
    await pause(delayMs);
    const solution = await fetchSolution(puzzle, cornersInView(puzzle), signal);
    if (solution.reply?.answer !== undefined) {
      await currentPlay()?.learn(solution.reply.answer, signal);
    }
    signal.throwIfAborted();
    showSolution(solution);
  } finally {
    clearTimeout(timer);
  }
  page.ariaBusy = 'false';
  await fillView();
}

/** A picture shows only a part of the infinite board, so a view beyond it needs another. */
async function fillView() {
  const corners = cornersInView(puzzle);
  if (isWaiting() || corners.every((cell) => camera?.picture.has(cell))) {
    board.ariaBusy = 'false';
    return;
  }
  board.ariaBusy = 'true';
  showDrawing(await fetchDrawing(puzzle, corners, newSignal()));
  board.ariaBusy = 'false';
}

/** @param {string} entry */
const isOffPicture = (entry) => !camera?.picture.has(entry);

/** @param {Puzzle} previous */
function hasMarkerLeftPicture(previous) {
  return MARKERS.some((field) => {
    const before = entriesIn(previous, field);
    return entriesIn(puzzle, field).some((cell) => !before.includes(cell) && isOffPicture(cell));
  });
}

const tidyButton = onPress('tidy', async () => {
  const untidy = puzzle;
  tidyButton.ariaBusy = 'true';
  const next = await tidied(untidy);
  tidyButton.ariaBusy = 'false';
  if (puzzle === untidy) {
    commit(next, 'form');
  }
});

/** @param {Cause} cause */
function delayAfter(cause) {
  const isLarge = (camera?.picture.cells.length ?? 0) > MOST_CELLS_LIVE;
  return cause === 'typing' || (cause === 'stroke' && isLarge) ? PAUSE_MS : 0;
}

onPress('fit', () => {
  forgetView();
  solve().catch(ignoreAbort);
});

onChange((cause, previous) => {
  if (cause === 'load' || cause === 'history') {
    board.scrollIntoView({ block: 'nearest' });
  }
  if (puzzle === previous || addressOf(puzzle) === addressOf(previous)) {
    return;
  }
  if (cause === 'load' || (isInfinite(puzzle) && hasMarkerLeftPicture(previous))) {
    forgetView();
  }
  solve(delayAfter(cause)).catch(ignoreAbort);
});

board.addEventListener('view', () => fillView().catch(ignoreAbort));
connection.addEventListener('trouble', () => {
  if (isWaiting()) {
    withdrawAnswer('keima does not answer. Your puzzle is safe, and the page keeps trying.');
  }
});

showForm();
showTools();
showPlay();
solve().catch(ignoreAbort);
