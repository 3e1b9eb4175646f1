// The puzzle on show, and the ones before and after it, for Undo and Redo.
// Each edit also adds an entry to the browser's history, where a step back is an Undo and a step
// forward a Redo, whatever address the entry had. Undo does not go by that history, which holds
// few entries and has other sites in it.
import { addressOf, puzzleAt } from './puzzle.js';

/**
 * @import { Puzzle } from './puzzle.js'
 * @typedef {'board' | 'move' | 'stroke' | 'form' | 'typing' | 'load' | 'history'} Cause
 * @typedef {(cause: Cause, previous: Puzzle) => void} Listener
 */

export let puzzle = puzzleAt(location.hash);

const timeline = [puzzle];
let place = 0;
/** Tells the entries of this timeline from those made before the page was reloaded. */
const visit = performance.timeOrigin;
/** @type {number} the number of the current entry in the browser's history */
let entry = history.state?.entry ?? 0;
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

/** @param {boolean} isNewEntry */
function updateAddress(isNewEntry = false) {
  const state = { visit, entry: isNewEntry ? entry + 1 : entry };
  try {
    history[isNewEntry ? 'pushState' : 'replaceState'](state, '', addressOf(timeline[place]));
    entry = state.entry;
  } catch {
    // Some browsers refuse an address that changes too often. The next change catches up.
  }
}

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
  if (isEdit) {
    updateAddress(true);
  }
}

/**
 * Changes the puzzle on show without making that an edit of its own.
 * @param {Puzzle} next
 * @param {Cause} cause
 */
export function amend(next, cause) {
  timeline[place] = next;
  preview(next, cause);
  updateAddress();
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
    amend(edit(run.start), cause);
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
history.replaceState({ visit, entry }, '');
addEventListener('popstate', ({ state }) => {
  const steps = (state?.entry ?? entry + 1) - entry;
  entry += steps;
  if (state?.entry === undefined) {
    append(puzzleAt(location.hash)); // a link
    goTo(place);
  } else if (state.visit !== visit) {
    const beside = steps < 0 ? place : place + 1;
    timeline.splice(beside, 0, puzzleAt(location.hash));
    goTo(beside);
  } else if (steps < 0 && !canUndo()) {
    updateAddress();
    history.back(); // past the entries of edits that are undone already
  } else {
    goTo(Math.min(Math.max(place + steps, 0), timeline.length - 1));
  }
});
