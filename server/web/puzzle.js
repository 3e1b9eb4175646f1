// A puzzle is the text of each field of the form. It gives both the address and the call to keima.
import { queryOf } from './api.js';
import { CUSTOM, ENDPOINTS, kindOf, LETTERS, PIECES, sideOf } from './catalogue.js';
import { entriesOf, entryOn, keyOf } from './cells.js';
import { isOffered, QUESTIONS } from './questions.js';

/**
 * @import { Call } from './api.js'
 * @import { Endpoint } from './catalogue.js'
 * @typedef {Readonly<Record<string, string>>} Puzzle
 */

export const RULES = ['betza', 'leap', 'jumps'];
export const MARKERS = ['from', 'to', 'cell', 'stops', 'cells'];
export const OBSTACLES = ['pieces', 'blocked', 'avoid'];
const OPTIONS = [
  'side', 'safe', 'by', 'xray', 'within', 'length', 'number', 'mod', 'limit', 'closed', 'ordered',
  'revisit', 'tour', 'fen', 'play', 'chess960',
];
const PARAMETERS = ['board', ...RULES, ...MARKERS, ...OBSTACLES, ...OPTIONS];
const OWN_FIELDS = ['rule', 'anywhere', 'starting', 'ending', 'orientation', 'try', 'tried', 'at'];
const FIELDS = ['shape', 'question', 'piece', ...PARAMETERS, ...OWN_FIELDS];
const QUESTIONS_TO_TRY = ['path', 'trip', 'tour'];

// What an address leaves out. Shared links rely on these values, so they never change.
const COMMON_OPENING = {
  question: 'path', piece: 'knight', within: '2', length: '4', limit: '1000',
};
/** @type {Record<string, Puzzle>} */
export const OPENINGS = {
  square: { board: '8', from: 'b1', to: 'g7', cell: 'e4', stops: 'b1 c6 g7 g2' },
  hex: { board: 'glinski', from: 'b2', to: 'i7', cell: 'f6', stops: 'b2 d8 i7 h2' },
};

/**
 * Fills in what is left out, and replaces a shape, question or piece that does not exist.
 * @param {Puzzle} given
 * @returns {Puzzle}
 */
export function puzzleOf(given) {
  const shape = given.shape === 'hex' ? 'hex' : 'square';
  /** @type {Puzzle} */
  const values = { ...COMMON_OPENING, ...OPENINGS[shape], ...given, shape };
  const puzzle = Object.fromEntries(FIELDS.map((field) => [field, values[field] ?? '']));
  if (!isOffered(puzzle.question, shape)) {
    puzzle.question = COMMON_OPENING.question;
  }
  if (!PIECES.includes(puzzle.piece)) {
    puzzle.piece = COMMON_OPENING.piece;
  }
  if (!RULES.includes(puzzle.rule)) {
    puzzle.rule = RULES.find((rule) => puzzle[rule] !== '') ?? RULES[0];
    // As in the API, a link may give the knight another leap.
    if (puzzle.rule === 'leap' && puzzle.piece === 'knight' && shape === 'square') {
      puzzle.piece = CUSTOM;
    }
  }
  return puzzle;
}

/** @param {string} hash */
export const puzzleAt = (hash) => puzzleOf(Object.fromEntries(new URLSearchParams(hash.slice(1))));

/**
 * A fragment rather than a query, since it may outgrow a request line.
 * @param {Puzzle} puzzle
 */
export function addressOf(puzzle) {
  const opening = { ...puzzleOf({ shape: puzzle.shape }) };
  if (puzzle.leap + puzzle.jumps !== '') {
    opening.rule = ''; // or it would be guessed from them
  }
  const changes = Object.entries(puzzle).filter(([field, value]) => value !== opening[field]);
  return `#${queryOf({ shape: puzzle.shape, ...Object.fromEntries(changes) })}`;
}

/**
 * Whether two puzzles differ in nothing but those fields.
 * @param {Puzzle} a
 * @param {Puzzle} b
 * @param {string[]} fields
 */
export function areSameBut(a, b, ...fields) {
  return FIELDS.every((field) => a[field] === b[field] || fields.includes(field));
}

/** @param {Puzzle} puzzle */
export function endpointOf({ shape, question }) {
  return /** @type {Endpoint} */ (ENDPOINTS[shape].get(question));
}

/**
 * A field that is not in use keeps its text for later.
 * @param {Puzzle} puzzle
 * @param {string} field
 * @returns {boolean}
 */
export function uses(puzzle, field) {
  const { needs, takes } = endpointOf(puzzle);
  const { omits = [] } = QUESTIONS[puzzle.question];
  /** @param {string} name */
  const offers = (name) => takes.includes(name) && !omits.includes(name);
  const isTrip = puzzle.question === 'trip';
  switch (field) {
    case 'shape':
    case 'question':
      return true;
    case 'rule':
      return puzzle.piece === CUSTOM && offers('leap');
    case 'betza':
    case 'leap':
    case 'jumps':
      return puzzle.piece === CUSTOM && offers(field) && (field === puzzle.rule || !offers('leap'));
    case 'anywhere':
      return offers('from') && !needs.includes('from') && !isTrip;
    case 'starting':
      return offers('from') && isTrip;
    case 'from':
      return isTrip ? valueOf(puzzle, 'starting') === 'true' : offers(field);
    case 'closed':
      return offers(field) && !(isTrip && uses(puzzle, 'to'));
    case 'ending':
      return offers('to') && !needs.includes('to');
    case 'to':
      return needs.includes('to') || valueOf(puzzle, 'ending') === 'true';
    case 'at':
    case 'fen': // any other question has its position in `pieces`
      return offers('play');
    case 'try':
      // No one call gives the rest of a round trip that may pass through its start but not a stop.
      return (
        QUESTIONS_TO_TRY.includes(puzzle.question) &&
        !(isRoundTrip(puzzle) && uses(puzzle, 'from') && puzzle.revisit !== 'true')
      );
    case 'tried':
      return isTrying(puzzle);
    default:
      return offers(field);
  }
}

/** @param {Puzzle} puzzle */
export function isRoundTrip(puzzle) {
  return puzzle.question === 'trip' && uses(puzzle, 'closed') && puzzle.closed !== 'false';
}

/** @param {Puzzle} puzzle */
export const isGame = (puzzle) => uses(puzzle, 'play');

/** @param {string} play a game's moves, with or without their numbers */
export const wordsOfPlay = (play) => play.split(/[\s,]+|\b\d+\.+/).filter((word) => word !== '');

/** @param {Puzzle} puzzle */
export const isTrying = (puzzle) => valueOf(puzzle, 'try') === 'true';

/**
 * What keima is told of a field: nothing, if it is not in use.
 * @param {Puzzle} puzzle
 * @param {string} field
 * @returns {string}
 */
export function valueOf(puzzle, field) {
  if (field === 'from' && valueOf(puzzle, 'anywhere') === 'true') {
    // With no start, only a tour that has no target either would begin on the first cell.
    return puzzle.question === 'tour' && !uses(puzzle, 'to') ? 'any' : '';
  }
  if (field === 'play' && /^\d+$/.test(valueOf(puzzle, 'at'))) {
    return wordsOfPlay(puzzle.play).slice(0, Number(puzzle.at)).join(' ');
  }
  return uses(puzzle, field) ? puzzle[field].trim() : '';
}

/**
 * @param {Puzzle} puzzle
 * @param {string} field
 */
export const entriesIn = (puzzle, field) => entriesOf(valueOf(puzzle, field));

/**
 * @param {Puzzle} puzzle
 * @returns {string | undefined}
 */
export function startOf(puzzle) {
  return ['from', 'stops', 'cells'].map((field) => entriesIn(puzzle, field)[0]).find(Boolean);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} cell
 */
export function isMoverOn(puzzle, cell) {
  return uses(puzzle, 'piece') && keyOf(startOf(puzzle) ?? '') === keyOf(cell);
}

/**
 * The letter of the piece that the position has on a cell.
 * @param {Puzzle} puzzle
 * @param {string} cell
 */
export function pieceOn(puzzle, cell) {
  const entry = entryOn(entriesIn(puzzle, 'pieces'), cell);
  return LETTERS.find((letter) => entry?.startsWith(letter));
}

/**
 * The piece that moves, as keima will take it.
 * @param {Puzzle} puzzle
 */
export function moverOf(puzzle) {
  const standing = pieceOn(puzzle, startOf(puzzle) ?? '');
  const side = puzzle.side || sideOf(standing ?? 'K');
  if (RULES.some((rule) => valueOf(puzzle, rule) !== '')) {
    return { side, kind: CUSTOM };
  }
  return { side, kind: puzzle.piece === CUSTOM && standing ? kindOf(standing) : puzzle.piece };
}

/** @param {Puzzle} puzzle */
export const isInfinite = (puzzle) => valueOf(puzzle, 'board').toLowerCase() === 'infinite';

/**
 * @param {Puzzle} puzzle
 * @returns {Record<string, string>} as an option of a picture
 */
export function orientationOf({ orientation }) {
  return orientation === 'black' ? { orientation } : {};
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} fields
 */
export function parametersOf(puzzle, fields) {
  const all = fields.map((field) => [field, valueOf(puzzle, field)]);
  return /** @type {Record<string, string>} */ (Object.fromEntries(all.filter(([, text]) => text)));
}

/**
 * @param {Puzzle} puzzle
 * @returns {Call}
 */
export function callFor(puzzle) {
  return {
    route: endpointOf(puzzle).route.replace('{piece}', puzzle.piece),
    parameters: { ...parametersOf(puzzle, PARAMETERS), ...(isGame(puzzle) && { history: 'true' }) },
  };
}

/**
 * The puzzle's board, with only those fields set on it.
 * @param {Puzzle} puzzle
 * @param {string[]} fields
 * @returns {Call}
 */
export function callForPosition(puzzle, ...fields) {
  const parameters = parametersOf(puzzle, ['board', ...fields]);
  return { route: `${puzzle.shape}/position`, parameters };
}
