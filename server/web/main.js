// Keeps the board and the answer in step with the puzzle.
import './examples.js';
import './paste.js';
import './pointer.js';
import { connection, ignoreAbort, pause } from './api.js';
import { board, camera, cornersInView, forgetView, showNoPicture, showPicture } from './board.js';
import { byId, onPress } from './dom.js';
import { without } from './edits.js';
import { markFaultyField, showForm } from './form.js';
import { explained, promptFor } from './problems.js';
import { addressOf, entriesIn, isInfinite, MARKERS, OBSTACLES } from './puzzle.js';
import { say, sayAnswer, showPattern, showRequest, showResponse } from './report.js';
import { eraseAnswer, sketch } from './sketch.js';
import { fetchDrawing, fetchSolution } from './solution.js';
import { commit, onChange, puzzle } from './store.js';
import { showTools } from './tools.js';
import { freezeWalk, showWalk } from './walk.js';

/**
 * @import { Puzzle } from './puzzle.js'
 * @import { Drawing } from './solution.js'
 */

// Long enough that half-typed cells are seldom sent.
const TYPING_PAUSE_MS = 200;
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
    board.dispatchEvent(new Event('picture'));
  }
}

/** @param {string} note what to say in its place */
function withdrawAnswer(note) {
  say('note', note);
  showWalk({});
  if (camera !== undefined) {
    eraseAnswer(camera.picture);
  }
}

/** @param {Drawing} drawing */
function showDrawing({ body, problem, isBare }) {
  if (problem === undefined) {
    const picture = showPicture(body, puzzle);
    if (isBare) {
      sketch(picture, puzzle);
    }
    board.dispatchEvent(new Event('picture'));
  } else if (problem.code === 'over-limit') {
    showNoPicture();
  } else if (camera !== undefined) {
    eraseAnswer(camera.picture); // the last board stays while its size is mistyped
  }
}

/** @param {Awaited<ReturnType<fetchSolution>>} solution */
function showSolution({ reply, drawing }) {
  showDrawing(drawing);
  showResponse(reply);
  showWalk(reply?.answer ?? {});
  showPattern(puzzle, reply?.answer !== undefined);
  const problem = reply === undefined ? drawing.problem : reply.problem;
  const label = markFaultyField(problem?.parameter);
  tidyButton.hidden = problem?.code !== 'off-board';
  byId('undrawn', HTMLElement).hidden = !(reply?.answer && drawing.isBare && !drawing.problem);
  if (problem !== undefined) {
    say('problem', explained(problem, label));
  } else if (reply === undefined) {
    say('note', promptFor(puzzle) ?? '');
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
  sketchPuzzle();
  const timer = setTimeout(() => withdrawAnswer('Waiting for keima…'), delayMs + LINGER_MS);
  try {
    signal.addEventListener('abort', () => clearTimeout(timer));
    connection.addEventListener('trouble', () => clearTimeout(timer), { signal });
    await pause(delayMs);
    showSolution(await fetchSolution(puzzle, cornersInView(puzzle), signal));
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

const tidyButton = onPress('tidy', () => {
  commit(without(puzzle, [...MARKERS, ...OBSTACLES], isOffPicture), 'form');
});

onPress('fit', () => {
  forgetView();
  solve().catch(ignoreAbort);
});

onChange((cause, previous) => {
  if (addressOf(puzzle) === addressOf(previous)) {
    return;
  }
  if (cause === 'load' || (isInfinite(puzzle) && hasMarkerLeftPicture(previous))) {
    forgetView();
  }
  solve(cause === 'typing' ? TYPING_PAUSE_MS : 0).catch(ignoreAbort);
});

board.addEventListener('view', () => fillView().catch(ignoreAbort));
connection.addEventListener('trouble', () => {
  if (isWaiting()) {
    withdrawAnswer('keima does not answer. Your puzzle is safe, and the page keeps trying.');
  }
});

showForm();
showTools();
solve().catch(ignoreAbort);
