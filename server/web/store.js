// The puzzle on show. Each edit is an entry in the browser's history, so Back undoes it.
import { addressOf, puzzleAt } from './puzzle.js';

/**
 * @import { Puzzle } from './puzzle.js'
 * @typedef {'board' | 'form' | 'typing' | 'load' | 'history'} Cause
 * @typedef {(cause: Cause, previous: Puzzle) => void} Listener
 */

export let puzzle = puzzleAt(location.hash);

/** @type {Listener[]} */
const listeners = [];
/** The field whose typing made the newest entry, if any. */
let typedField = '';

/** @param {Listener} listener */
export const onChange = (listener) => listeners.push(listener);

/** @returns {number} how many edits Back can undo before it leaves the page */
export const editCount = () => history.state?.editCount ?? 0;

/**
 * Shows a puzzle without recording it, as in the middle of a drag.
 * @param {Puzzle} next
 * @param {Cause} cause
 */
export function preview(next, cause) {
  const previous = puzzle;
  puzzle = next;
  listeners.forEach((listener) => listener(cause, previous));
}

/** @param {Puzzle} next */
function record(next) {
  if (addressOf(next) !== addressOf(puzzleAt(location.hash))) {
    history.pushState({ editCount: editCount() + 1 }, '', addressOf(next));
    typedField = '';
  }
}

/**
 * @param {Puzzle} next
 * @param {Cause} cause
 */
export function commit(next, cause) {
  record(next);
  preview(next, cause);
}

/**
 * A run of keystrokes in one field is one edit.
 * @param {Puzzle} next
 * @param {string} field
 */
export function commitTyping(next, field) {
  if (field === typedField) {
    history.replaceState(history.state, '', addressOf(next));
  } else {
    record(next);
  }
  typedField = field;
  preview(next, 'typing');
}

addEventListener('popstate', () => {
  typedField = '';
  preview(puzzleAt(location.hash), 'history');
});
