// What the page does while keima has not answered: it says so if keima cannot be reached, and it
// keeps the user's moves, to be judged in turn.
import { connection, ignoreAbort, isUnreachable } from './api.js';
import { byId } from './dom.js';
import { areSameBut } from './puzzle.js';
import { onChange, puzzle } from './store.js';

const OUTAGE = 'keima does not answer. Your work is safe, and the page keeps trying.';

const page = byId('page', HTMLElement);
const panel = byId('playing', HTMLElement);

/** Whether the answer to the puzzle on show is still to come. */
export const isWaiting = () => page.ariaBusy === 'true';

/** @param {boolean} isNowWaiting */
export function setWaiting(isNowWaiting) {
  page.ariaBusy = String(isNowWaiting);
  page.dispatchEvent(new Event('waiting'));
}

async function answered() {
  while (isWaiting()) {
    await new Promise((resolve) => page.addEventListener('waiting', resolve, { once: true }));
  }
}

/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();
let turns = new AbortController();

/**
 * Runs a task once those before it are done and their answer is on show, so that no quick move is
 * lost. It is given up if the puzzle is changed by anything but a move.
 * @param {(signal: AbortSignal) => Promise<void> | void} task
 */
export function inTurn(task) {
  const { signal } = turns;
  panel.ariaBusy = 'true';
  const done = lastTurn.then(answered).then(() => (signal.aborted ? undefined : task(signal)));
  /** @type {Promise<unknown>} */
  const turn = Promise.allSettled([done]).then(() => (panel.ariaBusy = String(lastTurn !== turn)));
  lastTurn = turn;
  done.catch(ignoreAbort);
}

/** Gives up the tasks that are waiting for their turn. */
export function dropTurns() {
  turns.abort();
  turns = new AbortController();
}

/**
 * Within a task, waits for the user instead of keima.
 * @template T
 * @param {Promise<T>} choice
 */
export async function awaitUser(choice) {
  panel.ariaBusy = 'false';
  return choice.finally(() => (panel.ariaBusy = 'true'));
}

onChange((cause, previous) => {
  if (cause !== 'move' && !areSameBut(puzzle, previous, 'orientation')) {
    dropTurns();
  }
});

connection.addEventListener('change', () => {
  const text = isUnreachable() ? OUTAGE : '';
  for (const line of document.querySelectorAll('.outage')) {
    if (line.textContent !== text) {
      line.textContent = text;
    }
  }
});
