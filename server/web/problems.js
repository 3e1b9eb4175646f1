// What is wrong with a puzzle, in the words of the form instead of the API's.
import { valueOf } from './puzzle.js';
import { QUESTIONS } from './questions.js';

/**
 * @import { Problem } from './api.js'
 * @import { Puzzle } from './puzzle.js'
 */

/** @type {Record<string, string>} */
const PROMPTS = {
  from: 'Click a piece or a cell to start from.',
  to: 'Click a cell to make it the target.',
  cell: 'Click a cell to ask about it.',
  stops: 'Click the cells to visit. The trip starts on the first.',
  within: 'Say how many moves the piece may make.',
};

/** @type {[RegExp, string][]} */
const REWORDINGS = [
  [/ Try \/.*/, ''],
  [/ \/hex\/cells lists them\./, ''],
  [/ is blocked, so/, ' is a wall, so'],
  [/Take it out of blocked or from/, 'Erase the wall or move the start'],
  [/Take it out of blocked or stops/, 'Erase the wall or the stop'],
  [/ with betza, leap or jumps;.*/, ', or put a piece there.'],
  [/" in pieces\./, '".'],
  [/^One request lists/, 'An answer lists'],
  [/Every cell is blocked/, 'Every cell is a wall'],
  [/only for blocked and avoid/, 'only for walls and cells to avoid'],
  [/ unless closed=false/, ' unless it may end at any stop'],
  [/ If (this|a) line .* in read\b.*/, ''],
  [/\bthe grid\b/g, 'the drawing'],
  [/^The grid\b/, 'The drawing'],
  [/; a grid is one board/, ''],
  [/add legend=%20:free/, 'put a space and then :free in the legend'],
  [/ legend=/g, ' the legend '],
  [/add revisit=true/, 'tick “May land on a stop again”'],
  [/unless revisit=true/, 'unless it may land on a stop again'],
  [/unless ordered=true/, 'unless you tick “In the order given”'],
];

/**
 * What to do next, if the puzzle is not complete enough to ask.
 * @param {Puzzle} puzzle
 */
export function promptFor(puzzle) {
  const missing = QUESTIONS[puzzle.question].needs.find((field) => valueOf(puzzle, field) === '');
  return missing === undefined ? undefined : PROMPTS[missing];
}

/**
 * @param {Problem} problem
 * @param {string | undefined} label that of the field at fault
 */
export function explained({ detail, parameter }, label) {
  const text = REWORDINGS.reduce((each, [words, ours]) => each.replace(words, ours), detail);
  if (label === undefined) {
    return text;
  }
  return `${label}: ${text.replace(new RegExp(`^${parameter} is `), 'This must be ')}`;
}
