// What is wrong with a puzzle, in the words of the form instead of the API's, and the edits that
// would mend it.
import { cleared, SMALL_BOARDS, withField, withoutLostStart } from './edits.js';
import { callFor, endpointOf, entriesIn, MARKERS, OPENINGS, RULES } from './puzzle.js';
import { uses, valueOf } from './puzzle.js';

/**
 * @import { Problem } from './api.js'
 * @import { Puzzle } from './puzzle.js'
 * @typedef {{label: string, mended: Puzzle}} Remedy
 */

/** @type {Record<string, string>} */
const PROMPTS = {
  from: 'Click a piece or a cell to start from.',
  to: 'Click a cell to make it the target.',
  cell: 'Click a cell to ask about it.',
  stops: 'Click the cells to visit.',
  cells: 'Click the cells of the walk, from its start on.',
};

/** The end of the message about a move that a game refuses. */
export const POSITION_IN_PROBLEM = / The position is then (?<fen>\S+).*/;

/** @type {[RegExp, string][]} */
const REWORDINGS = [
  [/ is blocked, so/, ' is a wall, so'],
  [/Take it out of blocked or from/, 'Erase the wall or move the start'],
  [/Take it out of blocked or stops/, 'Erase the wall or the stop'],
  [/, with betza, leap or jumps\b.*/, ', or put a piece on the start.'],
  [/ with fen or pieces/, ''],
  [/\bLower limit\b/, 'Lower “Most to list”'],
  [/(, move \d+) of play\b/, '$1'],
  [POSITION_IN_PROBLEM, ''],
  [/\/(square|hex)\/legal\b/, 'keima'],
  [/\ba lower within\b/, 'fewer “Moves at most”'],
  [/, or ask for (just the cells|path or distance)[^.]*/, ''],
  [/\b(or|give|use|add|and|with) mod\b/gi, '$1 “Count modulo”'],
  [/\bask for reach\b/, 'choose “Cells within some moves”'],
  [/\bask for the attackers of one cell/, 'choose “Who attacks a cell?”'],
  [/\bGive a board\b/, 'Choose a board with an edge'],
  [/\bGive one, such as board=8/, 'Choose one'],
  [/\bgive a (smaller )?number\b/, 'give a $1number of pieces'],
  [/\bis not lame\b/, 'cannot be blocked on the way'],
  [/\bis lame\b/g, 'can be blocked on the way'],
  [/\b(may|must|can) be lame\b/g, '$1 have jumps that can be blocked'],
  [/\bwalks needs? from\b/, 'walks need a start'],
  [/\bit is blocked, avoided\b/, 'it is a wall, avoided'],
  [/\buse blocked\b/, 'use walls'],
  [/^Give length\b/, 'Say how many moves'],
  [/\bLower length\b/, 'Lower “Moves”'],
  [/\bwith from, to and\b/, 'with a start, a target and'],
  [/" in pieces\./, '".'],
  [/ for one request, [\d,]+ steps( \(--max-work\))?/, ''],
  [/^One request lists/, 'An answer lists'],
  [/Every cell is blocked/, 'Every cell is a wall'],
  [/only for blocked and avoid/, 'only for walls and cells to avoid'],
  [/Give chess960=true[^.]*/, 'Say which game this is'],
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
const API_ADVICE = /\b[a-z]+=|\s\/[a-z{]|^\/[a-z]|\b(base|fen|field|format|notation|letters)\b/;

/**
 * What to do next, if the puzzle is not complete enough to ask.
 * @param {Puzzle} puzzle
 */
export function promptFor(puzzle) {
  const isInvented = RULES.some((rule) => uses(puzzle, rule));
  if (isInvented && [...RULES, 'pieces'].every((field) => valueOf(puzzle, field) === '')) {
    return 'Type how your piece moves.';
  }
  const isChosen = valueOf(puzzle, 'starting') === 'true';
  const ends = [...(isChosen ? ['from'] : []), ...(uses(puzzle, 'to') ? ['to'] : [])];
  const needs = [...endpointOf(puzzle).needs, ...ends];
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

/**
 * @param {Puzzle} puzzle
 * @returns {Remedy} the opening board, or from there one that is smaller still
 */
function smallerBoard(puzzle) {
  const { shape, question } = puzzle;
  const usual = OPENINGS[shape].board;
  const isLarger = !(parseInt(puzzle.board) <= (shape === 'hex' ? 6 : 8));
  const isUsual = question !== 'tours' && isLarger && puzzle.board !== usual;
  const board = isUsual ? usual : SMALL_BOARDS[shape];
  const label = `Use ${isUsual ? 'the usual' : 'a small'} board`;
  return { label, mended: withField(puzzle, 'board', board) };
}

/** @type {(label: string, field: string, value: string) => (puzzle: Puzzle) => Remedy} */
const setting = (label, field, value) => (puzzle) => ({
  label,
  mended: withField(puzzle, field, value),
});

/** @type {[RegExp, (puzzle: Puzzle) => Remedy][]} by the words of keima's message */
const REMEDIES = [
  [/standing pieces|piece stands on the stop|too many pieces/, (puzzle) => ({
    label: 'Clear the pieces',
    mended: withoutLostStart(puzzle, withField(puzzle, 'pieces', '')),
  })],
  [/ is blocked, so/, (puzzle) => ({
    label: 'Erase the wall',
    mended: cleared(puzzle, ['blocked'], ...MARKERS.flatMap((field) => entriesIn(puzzle, field))),
  })],
  [/smaller (or narrower )?board|infinite board|has an edge/, smallerBoard],
  [/\bAdd mod\b/, setting('Count modulo 1,000,000,007', 'mod', '1000000007')],
  [/the distance alone/, setting('Ask for the fewest moves', 'question', 'distance')],
  [/\blame\b/, setting('Use the knight', 'piece', 'knight')],
  [/for squares only/, setting('Use the Betza string WN', 'betza', 'WN')],
  [/add revisit=true/, setting('Let it land on a stop again', 'revisit', 'true')],
  [/unless ordered=true/, setting('Keep the order given', 'ordered', 'true')],
  [/chess960=true/, setting('It is Chess960', 'chess960', 'true')],
  [/chess960=false/, setting('It is ordinary chess', 'chess960', 'false')],
];

/**
 * The edits that a problem's message suggests, and that would change the call.
 * @param {Problem} problem
 * @param {Puzzle} puzzle
 */
export function remediesFor({ detail }, puzzle) {
  const suggested = REMEDIES.filter(([words]) => words.test(detail));
  const call = JSON.stringify(callFor(puzzle));
  return suggested
    .map(([, remedy]) => remedy(puzzle))
    .filter(({ mended }) => JSON.stringify(callFor(mended)) !== call);
}
