// Asks the server whenever the puzzle changes.
import { asPicture, send } from './api.js';
import { hideBoard, onCellChosen, showBareBoard, showBoard } from './board.js';
import { byId } from './dom.js';
import { addressOfPuzzle, arrangeForm, form, loadPuzzle, markFaultyField } from './form.js';
import { placeCell, readPuzzle, resetFields } from './form.js';
import { showReply, showRequest } from './report.js';

/** @import { Call } from './api.js' */

// Long enough that half-typed cells are seldom sent.
const TYPING_PAUSE_MS = 200;

const stage = byId('stage', HTMLElement);
let latest = new AbortController();

/**
 * A question that cannot fail unless the board itself is wrong.
 * @param {string} shape
 * @param {string | undefined} board
 * @returns {Call}
 */
function callForBareBoard(shape, board) {
  return { route: `${shape}/color`, parameters: { cell: 'a1', ...(board && { board }) } };
}

/** @param {AbortSignal} signal aborted once a newer puzzle takes this one's place */
async function answerPuzzle(signal) {
  const { shape, question, call } = readPuzzle();
  showRequest(call);
  const [reply, diagram] = await Promise.all([send(call, signal), send(asPicture(call), signal)]);
  // A faulty puzzle still gets a board, so that a click can mend it.
  const picture = reply.problem
    ? await send(asPicture(callForBareBoard(shape, call.parameters.board)), signal)
    : diagram;
  if (signal.aborted) {
    return;
  }
  showReply(question, reply);
  markFaultyField(reply.problem?.parameter);
  if (picture.problem) {
    hideBoard(reply.problem ? '' : `This answer is not drawn. ${picture.problem.detail}`);
  } else if (reply.problem) {
    showBareBoard(picture.body, call.parameters);
  } else {
    showBoard(picture.body);
  }
  stage.ariaBusy = 'false';
}

/** Gives up on the answer that is under way. */
function startWaiting() {
  latest.abort();
  latest = new AbortController();
  stage.ariaBusy = 'true';
  return latest.signal;
}

function puzzleEdited(pauseMs = 0) {
  const signal = startWaiting();
  setTimeout(() => {
    if (!signal.aborted) {
      answerPuzzle(signal);
      history.replaceState(null, '', addressOfPuzzle());
    }
  }, pauseMs);
}

function followAddress() {
  loadPuzzle(location.hash);
  answerPuzzle(startWaiting());
}

form.addEventListener('input', ({ target }) => {
  const input = target instanceof HTMLInputElement ? target : null;
  if (input?.name === 'shape') {
    resetFields();
  }
  arrangeForm();
  puzzleEdited(input?.type === 'text' ? TYPING_PAUSE_MS : 0);
});

onCellChosen((cell) => {
  placeCell(cell);
  puzzleEdited();
});

// Following the link would take the puzzle out of the address.
byId('routes-link', HTMLElement).addEventListener('click', (event) => {
  event.preventDefault();
  byId('routes', HTMLElement).focus();
});

addEventListener('hashchange', followAddress);
followAddress();
