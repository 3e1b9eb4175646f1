// Keeps the board and the answer in step with the puzzle.
import './examples.js';
import './focus.js';
import './paste.js';
import './pointer.js';
import { ignoreAbort, pause } from './api.js';
import { announcePicture, board, camera, cornersInView, forgetView } from './board.js';
import { showNoPicture, showPicture } from './board.js';
import { byId, newButton, onPress } from './dom.js';
import { markFaultyField, showBesideField, showForm } from './form.js';
import { showKey } from './key.js';
import { currentPlay, offerTry, showPlay } from './play.js';
import { explained, promptFor, remediesFor } from './problems.js';
import { areSameBut, entriesIn, isInfinite, isTrying, MARKERS } from './puzzle.js';
import { say, sayAnswer, showPattern, showRequest, showResponse } from './report.js';
import { showSharing } from './share.js';
import { eraseAnswer, sketch } from './sketch.js';
import { clashOf, fetchDrawing, fetchSolution } from './solution.js';
import { commit, onChange, puzzle } from './store.js';
import { tidied } from './tidy.js';
import { showTools } from './tools.js';
import { isWaiting, setWaiting } from './waiting.js';
import { freezeWalk, showWalk } from './walk.js';
import { showWays } from './ways.js';

/**
 * @import { Problem } from './api.js'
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

const remedyPanel = byId('remedies', HTMLElement);
let latest = new AbortController();
/** Whether the picture is of the pieces' clash, in place of the answer. */
let isClashShown = false;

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
  showKey();
  byId('undrawn', HTMLElement).hidden = true;
}

/** @param {Problem} problem */
function buttonsToMend(problem) {
  if (problem.code === 'off-board') {
    return [newButton('Remove what is off the board', tidy)];
  }
  const faulty = puzzle;
  return remediesFor(problem, puzzle).map(({ label, mended }) =>
    // A button may linger after the next edit, which it must not undo.
    newButton(label, () => areSameBut(puzzle, faulty, 'orientation') && commit(mended, 'form')),
  );
}

/** @param {Problem} [problem] none takes the last one away */
function showProblem(problem) {
  const label = markFaultyField(problem?.parameter);
  const parts = () => (problem ? [explained(problem, label), ...buttonsToMend(problem)] : []);
  const [text, ...buttons] = parts();
  remedyPanel.replaceChildren(...buttons);
  showBesideField(parts());
  if (text !== undefined) {
    say('problem', text);
  }
}

/** Whatever has gone wrong in the page, no answer stays on show that may be another puzzle's. */
function showFailure() {
  latest.abort();
  showProblem({ detail: 'The page could not show this answer. Change the puzzle, or undo.' });
  setWaiting(false);
  board.ariaBusy = 'false';
  hideAnswer();
  offerTry(false);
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
  isClashShown = answer.clash !== undefined;
  showDrawing(drawing);
  showResponse(reply);
  showWalk(answer);
  showWays(answer);
  const isTriable = offerTry((reply?.answer?.path ?? reply?.answer?.tour)?.length > 1);
  showSharing(isTriable);
  showKey();
  showPattern(puzzle, reply?.answer !== undefined);
  // That the board is too large to draw is no fault of the puzzle's, and is said in its place.
  const boardProblem = drawing.problem?.code === 'over-limit' ? undefined : drawing.problem;
  const problem = reply === undefined ? boardProblem : reply.problem;
  const sentence = currentPlay()?.sentence();
  const isUndrawn = reply?.answer && drawing.isBare && !drawing.problem && !isTrying(puzzle);
  byId('undrawn', HTMLElement).hidden = !isUndrawn;
  showProblem(problem);
  if (problem !== undefined) {
    return;
  }
  if (reply === undefined) {
    say('note', promptFor(puzzle) ?? '');
  } else if (sentence !== undefined) {
    say('answer', sentence);
  } else {
    sayAnswer(puzzle, reply.answer, camera?.picture.cells ?? []);
  }
}

function withdrawAnswer() {
  showProblem();
  say('note', 'Waiting for keima…');
  hideAnswer();
}

/** @param {number} delayMs */
async function solve(delayMs = 0) {
  const signal = newSignal();
  setWaiting(true);
  showRequest(puzzle);
  showResponse();
  freezeWalk();
  showWays({});
  if (isTrying(puzzle)) {
    hideAnswer();
  }
  sketchPuzzle();
  const timer = setTimeout(withdrawAnswer, delayMs + LINGER_MS);
  try {
    signal.addEventListener('abort', () => clearTimeout(timer));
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
  setWaiting(false);
  await fillView();
}

/** Fetches another picture of the same answer, and keeps the user's place in that. */
async function redraw() {
  if (isWaiting()) {
    return solve();
  }
  board.ariaBusy = 'true';
  showRequest(puzzle);
  const drawn = isClashShown ? clashOf(puzzle) : puzzle;
  showDrawing(await fetchDrawing(drawn, cornersInView(puzzle), newSignal()));
  board.ariaBusy = 'false';
}

/** A picture shows only a part of the infinite board, so a view beyond it needs another. */
async function fillView() {
  const corners = cornersInView(puzzle);
  if (isWaiting() || corners.every((cell) => camera?.picture.has(cell))) {
    board.ariaBusy = 'false';
  } else {
    await redraw();
  }
}

function redrawWhole() {
  forgetView();
  redraw().then(fillView).catch(ignoreAbort);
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

async function tidy() {
  const untidy = puzzle;
  remedyPanel.ariaBusy = 'true';
  const next = await tidied(untidy).finally(() => (remedyPanel.ariaBusy = 'false'));
  if (puzzle === untidy) {
    commit(next, 'form');
  }
}

/** @param {Cause} cause */
function delayAfter(cause) {
  const isLarge = (camera?.picture.cells.length ?? 0) > MOST_CELLS_LIVE;
  return cause === 'typing' || (cause === 'stroke' && isLarge) ? PAUSE_MS : 0;
}

onPress('fit', redrawWhole);

onChange((cause, previous) => {
  if (cause === 'load' || cause === 'history') {
    board.scrollIntoView({ block: 'nearest' });
  }
  if (areSameBut(puzzle, previous, 'orientation')) {
    if (puzzle.orientation !== previous.orientation) {
      redrawWhole();
    }
    return;
  }
  if (cause === 'load' || (isInfinite(puzzle) && hasMarkerLeftPicture(previous))) {
    forgetView();
  }
  solve(delayAfter(cause)).catch(ignoreAbort);
});

board.addEventListener('view', () => fillView().catch(ignoreAbort));
addEventListener('error', showFailure);
addEventListener('unhandledrejection', showFailure);

showForm();
showTools();
showPlay();
solve().catch(ignoreAbort);
