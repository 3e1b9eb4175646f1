// What is wrong with a puzzle, in the words of the form instead of the API's.
import { endpointOf, RULES, uses, valueOf } from './puzzle.js';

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
  cells: 'Click the cells of the walk, from its start on.',
};

/** @type {[RegExp, string][]} */
const REWORDINGS = [
  [/ is blocked, so/, ' is a wall, so'],
  [/Take it out of blocked or from/, 'Erase the wall or move the start'],
  [/Take it out of blocked or stops/, 'Erase the wall or the stop'],
  [/, with betza, leap or jumps\b.*/, ', or put a piece on the start.'],
  [/ with fen or pieces/, ''],
  [/\bLower limit\b/, 'Lower “Most to list”'],
  [/(, move \d+) of play\b/, '$1'],
  [/\ba lower within\b/, 'fewer “Moves at most”'],
  [/\b(or|give|use) mod\b/i, '$1 “Count modulo”'],
  [/\buse blocked\b/, 'use walls'],
  [/^Give length\b/, 'Say how many moves'],
  [/\bLower length\b/, 'Lower “Moves”'],
  [/\bwith from, to and\b/, 'with a start, a target and'],
  [/\bwalks needs from\b/, 'walks need a start'],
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
  [/as in legend=(\S+) or legend=(\S+)\./, 'with $1 or $2 in the legend.'],
  [/ legend=/g, ' the legend '],
  [/add revisit=true/, 'tick “May land on a stop again”'],
  [/unless revisit=true/, 'unless it may land on a stop again'],
  [/unless ordered=true/, 'unless you tick “In the order given”'],
];

/** Advice that is still about a parameter or a route, and so is of no use in the page. */
const API_ADVICE = /\b[a-z]+=|\s\/[a-z{]|^\/[a-z]|\b(base|fen|format|notation|letters)\b/;

/**
 * What to do next, if the puzzle is not complete enough to ask.
 * @param {Puzzle} puzzle
 */
export function promptFor(puzzle) {
  const isInvented = RULES.some((rule) => uses(puzzle, rule));
  if (isInvented && [...RULES, 'pieces'].every((field) => valueOf(puzzle, field) === '')) {
    return 'Type how your piece moves.';
  }
  const needs = [...endpointOf(puzzle).needs, ...(uses(puzzle, 'to') ? ['to'] : [])];
  const missing = needs.find((field) => valueOf(puzzle, field) === '');
  return missing === undefined ? undefined : PROMPTS[missing];
}

/**
 * @param {Problem} problem
 * @param {string} [label] that of the field at fault
 */
export function explained({ detail, parameter }, label) {
  const reworded = REWORDINGS.reduce((each, [words, ours]) => each.replace(words, ours), detail);
  const [cause, ...advice] = reworded.split(/(?<=\.) (?=[A-Z/]|[a-z]+=)/);
  const text = [cause, ...advice.filter((sentence) => !API_ADVICE.test(sentence))].join(' ');
  if (label === undefined) {
    return text;
  }
  return `${label}: ${text.replace(new RegExp(`^${parameter} is `), 'This must be ')}`;
}
