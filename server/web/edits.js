// The ways to change a puzzle. Each returns a new one, and keeps it sensible where it can.
import { CUSTOM, kindOf } from './catalogue.js';
import { entryOn, keyOf } from './cells.js';
import { entriesIn, isMoverOn, MARKERS, OBSTACLES, pieceOn, puzzleOf, RULES } from './puzzle.js';

/** @import { Puzzle } from './puzzle.js' */

const FIRST_BETZA = 'WN';
const NO_RULES = Object.fromEntries(RULES.map((rule) => [rule, '']));

/**
 * @param {Puzzle} puzzle
 * @param {string} field
 * @param {string} value
 * @returns {Puzzle}
 */
export function withField(puzzle, field, value) {
  const next = { ...puzzle };
  if (field === 'piece' || RULES.includes(field)) {
    Object.assign(next, NO_RULES);
  }
  if (field === 'piece' && value === CUSTOM) {
    next.betza = FIRST_BETZA;
  }
  if (field === 'from') {
    next.anywhere = '';
  }
  next[field] = value;
  // A start left over from another question or board may be one that has no tour.
  if (field === 'question' || field === 'board') {
    next.anywhere = next.question === 'tour' ? 'true' : '';
  }
  return puzzleOf(next);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} field
 * @param {string} cell
 */
export const holds = (puzzle, field, cell) => entryOn(entriesIn(puzzle, field), cell) !== undefined;

/**
 * Drops the unwanted entries. A field that loses none keeps its text as it was typed.
 * @param {Puzzle} puzzle
 * @param {string[]} fields
 * @param {(entry: string) => boolean} isUnwanted
 */
export function without(puzzle, fields, isUnwanted) {
  let next = puzzle;
  for (const field of fields) {
    const entries = entriesIn(puzzle, field);
    const kept = entries.filter((entry) => !isUnwanted(entry));
    if (kept.length < entries.length) {
      next = withField(next, field, kept.join(' '));
    }
  }
  return next;
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} fields
 * @param {string} cell
 */
export function cleared(puzzle, fields, cell) {
  const key = keyOf(cell);
  return without(puzzle, fields, (entry) => keyOf(entry) === key);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} field
 * @param {string} entry
 */
function added(puzzle, field, entry) {
  return withField(puzzle, field, `${puzzle[field]} ${entry}`.trim());
}

/**
 * A wall or a cell to avoid. The brush passes over markers and pieces.
 * @param {Puzzle} puzzle
 * @param {string} field
 * @param {string} cell
 */
export function painted(puzzle, field, cell) {
  if ([field, 'pieces', ...MARKERS].some((each) => holds(puzzle, each, cell))) {
    return puzzle;
  }
  return added(cleared(puzzle, OBSTACLES, cell), field, cell);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} letter
 * @param {string} cell
 */
function placed(puzzle, letter, cell) {
  return added(cleared(puzzle, OBSTACLES, cell), 'pieces', letter + cell);
}

/**
 * Where a piece and the start have just met, that piece becomes the one that moves.
 * @param {Puzzle} puzzle
 * @param {string} cell
 * @returns {Puzzle}
 */
function withMoverFrom(puzzle, cell) {
  const letter = pieceOn(puzzle, cell);
  if (letter === undefined || !isMoverOn(puzzle, cell)) {
    return puzzle;
  }
  return { ...withField(puzzle, 'piece', kindOf(letter)), side: '' };
}

/**
 * @param {Puzzle} puzzle
 * @param {string} letter
 * @param {string} cell
 */
export function withPiece(puzzle, letter, cell) {
  return withMoverFrom(placed(puzzle, letter, cell), cell);
}

/**
 * A marker takes the place of a wall. A stop that is there already goes.
 * @param {Puzzle} puzzle
 * @param {string} field
 * @param {string} cell
 */
export function withMarker(puzzle, field, cell) {
  if (field === 'stops' && holds(puzzle, field, cell)) {
    return cleared(puzzle, [field], cell);
  }
  const free = cleared(puzzle, ['blocked'], cell);
  const next = field === 'stops' ? added(free, field, cell) : withField(free, field, cell);
  return field === 'to' ? next : withMoverFrom(next, cell);
}

/**
 * The field of whatever a hand would pick up from a cell.
 * @param {Puzzle} puzzle
 * @param {string} cell
 */
export function topmostOn(puzzle, cell) {
  return [...MARKERS, 'pieces'].find((field) => holds(puzzle, field, cell));
}

/**
 * @param {Puzzle} puzzle
 * @param {string} field
 * @param {string} source
 * @param {string} target
 */
function withMarkerMoved(puzzle, field, source, target) {
  const free = cleared(puzzle, ['blocked', field], target);
  const cells = entriesIn(free, field).map((cell) => (entryOn([cell], source) ? target : cell));
  return withField(free, field, cells.join(' '));
}

/**
 * Drags what is topmost on a cell. As in a board editor, a piece replaces the one it is dropped on.
 * @param {Puzzle} puzzle
 * @param {string} source
 * @param {string | undefined} target none if it is dropped off the board
 */
export function dragged(puzzle, source, target) {
  const field = topmostOn(puzzle, source);
  if (field === undefined || target === source) {
    return puzzle;
  }
  if (target === undefined) {
    return ['pieces', 'stops'].includes(field) ? cleared(puzzle, [field], source) : puzzle;
  }
  const letter = pieceOn(puzzle, source);
  if (field === 'pieces' && letter !== undefined) {
    return withPiece(cleared(puzzle, [field], source), letter, target);
  }
  const next = withMarkerMoved(puzzle, field, source, target);
  if (!isMoverOn(puzzle, source)) {
    return next;
  }
  if (letter === undefined) {
    return cleared(next, ['pieces'], target);
  }
  return placed(cleared(next, ['pieces'], source), letter, target);
}
