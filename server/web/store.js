// The puzzle on show, and the ones before and after it, for Undo and Redo.
// Each edit is also an entry in the browser's history, so Back undoes it too. Undo does not go by
// that history, which holds few entries and has other sites in it.
import { addressOf, puzzleAt } from './puzzle.js';

/**
 * @import { Puzzle } from './puzzle.js'
 * @typedef {'board' | 'stroke' | 'form' | 'typing' | 'load' | 'history'} Cause
 * @typedef {(cause: Cause, previous: Puzzle) => void} Listener
 */

export let puzzle = puzzleAt(location.hash);

const timeline = [puzzle];
let place = 0;
/** @type {{name: string, start: Puzzle} | undefined} the run that made the newest edit, if any */
let run;
/** @type {Listener[]} */
const listeners = [];

/** @param {Listener} listener */
export const onChange = (listener) => listeners.push(listener);

export const canUndo = () => place > 0;
export const canRedo = () => place < timeline.length - 1;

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
const isNew = (next) => addressOf(next) !== addressOf(timeline[place]);

/** @param {Puzzle} next */
function append(next) {
  timeline.splice(++place, Infinity, next);
  run = undefined;
}

const updateAddress = () => history.replaceState({ place }, '', addressOf(timeline[place]));

/**
 * @param {Puzzle} next
 * @param {Cause} cause
 */
export function commit(next, cause) {
  const isEdit = isNew(next);
  if (isEdit) {
    append(next);
  }
  preview(next, cause);
  // The address always comes last, since some browsers throw if it changes too often.
  if (isEdit) {
    history.pushState({ place }, '', addressOf(next));
  }
}

/** @param {string} name */
export const isRunning = (name) => run?.name === name;

export function endRun() {
  run = undefined;
}

/**
 * A run of changes, such as the keystrokes in one field, is one edit. Each is made to the puzzle
 * from before the run, so what the run passes through leaves no trace.
 * @param {string} name of the run
 * @param {(start: Puzzle) => Puzzle} edit
 * @param {Cause} cause
 */
export function commitInRun(name, edit, cause) {
  if (run?.name === name) {
    timeline[place] = edit(run.start);
    preview(timeline[place], cause);
    updateAddress();
    return;
  }
  const [start, next] = [puzzle, edit(puzzle)];
  const begins = isNew(next);
  commit(next, cause);
  run = begins ? { name, start } : undefined;
}

/** @param {number} wanted a place in the timeline; there is none past either end */
function goTo(wanted) {
  if (wanted in timeline) {
    place = wanted;
    run = undefined;
    preview(timeline[place], 'history');
    updateAddress();
  }
}

export const undo = () => goTo(place - 1);
export const redo = () => goTo(place + 1);

history.scrollRestoration = 'manual';
history.replaceState({ place }, '');
addEventListener('popstate', ({ state }) => {
  const next = puzzleAt(location.hash);
  const known = timeline[state?.place];
  if (known !== undefined && addressOf(known) === addressOf(next)) {
    goTo(state.place);
    return;
  }
  // A link, or an entry from before the page was reloaded.
  if (isNew(next)) {
    append(next);
  }
  goTo(place);
});
