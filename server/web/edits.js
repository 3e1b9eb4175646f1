// The ways to change a puzzle. Each returns a new one, and keeps it sensible where it can.
import { CUSTOM, kindOf } from './catalogue.js';
import { entriesOf, entryOn, isPlain, keyOf, MOST_NAMED_FILES, nameOf } from './cells.js';
import { entriesIn, isMoverOn, MARKERS, OBSTACLES, pieceOn, puzzleOf, RULES } from './puzzle.js';
import { OPENINGS, startOf, valueOf } from './puzzle.js';

/** @import { Puzzle } from './puzzle.js' */

const FIRST_BETZA = 'WN';
const QUESTIONS_OF_TOURS = ['tour', 'tours'];
/** @type {Record<string, string>} by shape, a board on which tours can be counted */
export const SMALL_BOARDS = { square: '5', hex: '3' };

/** @param {string} question `covers` and `cover` give their fields the same meaning */
export const singularOf = (question) => question.replace(/s$/, '');

/**
 * The fields that change with the question.
 * @param {Puzzle} puzzle
 * @param {Puzzle} next the same with another question
 */
function changesForQuestion(puzzle, next) {
  const [opening, small] = [OPENINGS[puzzle.shape], SMALL_BOARDS[puzzle.shape]];
  // These mean something else to each kind of question.
  const isAlike = singularOf(next.question) === singularOf(puzzle.question);
  const changes = isAlike ? {} : { number: '', closed: '' };
  // The empty opening board has too many tours to count. It comes back for the cells that it had.
  const isEmpty = OBSTACLES.every((field) => puzzle[field] === '');
  if (next.question === 'tours' && puzzle.board === opening.board && isEmpty) {
    return { ...changes, board: small };
  }
  const isLeaving = isOfTours(puzzle) && !isOfTours(next) && puzzle.board === small && isEmpty;
  const hasOpeningCells = MARKERS.some((field) => valueOf(next, field) === opening[field]);
  return isLeaving && hasOpeningCells ? { ...changes, board: opening.board } : changes;
}

/** @param {Puzzle} puzzle */
const isOfTours = ({ question }) => QUESTIONS_OF_TOURS.includes(question);

/**
 * The fields that have cells in numbers, with names instead. A wide board's cells are clicked in
 * numbers, and keima labels any board as its cells are written.
 * @param {Puzzle} puzzle
 */
function cellsByName(puzzle) {
  const hasNumbers = (/** @type {string} */ text) => /\d,\d/.test(text) && isPlain(text);
  const fields = [...MARKERS, ...OBSTACLES].filter((field) => hasNumbers(puzzle[field]));
  return Object.fromEntries(
    fields.map((field) => [field, entriesOf(puzzle[field]).map(nameOf).join(' ')]),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {string} field
 * @param {string} value
 * @returns {Puzzle}
 */
export function withField(puzzle, field, value) {
  const next = { ...puzzle, [field]: value };
  if (field === 'piece' && value === CUSTOM && RULES.every((rule) => next[rule] === '')) {
    Object.assign(next, { rule: 'betza', betza: FIRST_BETZA });
  }
  if (field === 'from') {
    next.anywhere = '';
  }
  if (field === 'question') {
    Object.assign(next, changesForQuestion(puzzle, puzzleOf(next)));
  }
  if (field === 'board' && (value.trim() === '' || parseInt(value) <= MOST_NAMED_FILES)) {
    Object.assign(next, cellsByName(puzzle));
  }
  // A start left over from another question or board may be one that has no tour.
  if (field === 'question' || (field === 'board' && isOfTours(next))) {
    next.anywhere = isOfTours(next) ? 'true' : '';
  }
  // An end that is to be chosen begins empty, for the same reason.
  if (['starting', 'ending'].includes(field) && value === 'true') {
    next[field === 'starting' ? 'from' : 'to'] = '';
  }
  // Moves belong to the position in which they were made.
  if (field === 'fen') {
    Object.assign(next, { play: '', chess960: '' });
  }
  if (field === 'fen' || field === 'play') {
    next.at = '';
  }
  if (!['tried', 'try', 'orientation'].includes(field)) {
    next.tried = '';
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
 * A field that loses no entry keeps its text as it was typed.
 * @param {Puzzle} puzzle
 * @param {string[]} fields
 * @param {string[]} cells
 */
export function cleared(puzzle, fields, ...cells) {
  const keys = new Set(cells.map(keyOf));
  let next = puzzle;
  for (const field of fields.filter((each) => cells.some((cell) => holds(puzzle, each, cell)))) {
    const kept = entriesIn(puzzle, field).filter((entry) => !keys.has(keyOf(entry)));
    next = withField(next, field, kept.join(' '));
  }
  return next;
}

/**
 * The piece that moves is drawn on the start, so the start goes with a piece that is taken off it.
 * @param {Puzzle} before
 * @param {Puzzle} after
 */
export function withoutLostStart(before, after) {
  const start = startOf(before) ?? '';
  const isLost = isMoverOn(after, start) && pieceOn(before, start) && !pieceOn(after, start);
  return isLost ? cleared(after, ['from', 'stops', 'cells'], start) : after;
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} cells
 */
export function erased(puzzle, cells) {
  return withoutLostStart(puzzle, cleared(puzzle, [...OBSTACLES, 'stops', 'cells'], ...cells));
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
 * Walls or cells to avoid. The brush passes over markers and pieces.
 * @param {Puzzle} puzzle
 * @param {string} field
 * @param {string[]} cells
 */
export function painted(puzzle, field, cells) {
  const spared = [field, 'pieces', ...MARKERS];
  const fresh = cells.filter((cell) => !spared.some((each) => holds(puzzle, each, cell)));
  if (fresh.length === 0) {
    return puzzle;
  }
  return added(cleared(puzzle, OBSTACLES, ...fresh), field, fresh.join(' '));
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
 * The position of a game, as the setup of a puzzle that is no game.
 * @param {Puzzle} puzzle
 * @param {string[]} pieces
 */
export function withPosition(puzzle, pieces) {
  const { board } = OPENINGS[puzzle.shape];
  const setup = { pieces: pieces.join(' '), blocked: '', avoid: '' };
  const next = withField({ ...puzzle, ...setup }, 'board', board);
  return withMoverFrom(next, startOf(next) ?? '');
}

/**
 * A start that is typed picks up the piece there, as one that is clicked does.
 * @param {Puzzle} puzzle
 * @param {string} field
 * @param {string} text
 */
export function withTyped(puzzle, field, text) {
  const next = withField(puzzle, field, text);
  const start = startOf(next) ?? '';
  const haveMet = !isMoverOn(puzzle, start) || pieceOn(puzzle, start) !== pieceOn(next, start);
  return haveMet ? withMoverFrom(next, start) : next;
}

/**
 * Puts a piece on a cell, or takes it off if it is there already.
 * @param {Puzzle} puzzle
 * @param {string} letter
 * @param {string} cell
 */
export function withPieceToggled(puzzle, letter, cell) {
  if (pieceOn(puzzle, cell) === letter) {
    return withoutLostStart(puzzle, cleared(puzzle, ['pieces'], cell));
  }
  return withPiece(puzzle, letter, cell);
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
  const isList = field === 'stops' || field === 'cells';
  const next = isList ? added(free, field, cell) : withField(free, field, cell);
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
  // A walk may land on a cell twice, but a trip names each stop once.
  const free = cleared(puzzle, field === 'cells' ? ['blocked'] : ['blocked', field], target);
  const key = keyOf(source);
  const cells = entriesIn(free, field).map((cell) => (keyOf(cell) === key ? target : cell));
  return withField(free, field, cells.join(' '));
}

/**
 * Drags what is topmost on a cell. As in a board editor, a piece replaces the one it is dropped on.
 * The start takes none away: as with a click, the piece under it becomes the one that moves.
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
    const fields = isMoverOn(puzzle, source) ? [field, 'pieces'] : [field];
    const taken = fields.filter((each) => ['pieces', 'stops', 'cells'].includes(each));
    return withoutLostStart(puzzle, cleared(puzzle, taken, source));
  }
  const letter = pieceOn(puzzle, source);
  if (field === 'pieces' && letter !== undefined) {
    return withPiece(cleared(puzzle, [field], source), letter, target);
  }
  const next = withMarkerMoved(puzzle, field, source, target);
  if (!isMoverOn(puzzle, source)) {
    return next;
  }
  if (letter === undefined || pieceOn(puzzle, target) !== undefined) {
    return withMoverFrom(next, target);
  }
  return placed(cleared(next, ['pieces'], source), letter, target);
}
