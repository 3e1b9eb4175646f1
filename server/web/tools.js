// The toolbar, and what a click or a stroke does with the chosen tool.
import { camera } from './board.js';
import { figureOf, iconOf, kindOf, letterOf, LETTERS, sideOf } from './catalogue.js';
import { byId, isForText, onPress } from './dom.js';
import { cleared, dragged, erased, holds, painted, topmostOn, withField } from './edits.js';
import { withMarker, withoutLostStart, withPiece, withPieceToggled } from './edits.js';
import { currentPlay } from './play.js';
import { MARKERS, moverOf, OBSTACLES, uses, valueOf } from './puzzle.js';
import { canRedo, canUndo, commit, onChange, puzzle, redo, undo } from './store.js';
import { capitalised } from './words.js';

/**
 * @import { Puzzle } from './puzzle.js'
 * @typedef {(puzzle: Puzzle, cells: string[]) => Puzzle} Brush
 */

/** @type {Record<string, string>} by tool, or by the field that the Move tool fills next */
const HINTS = {
  from: 'Click the start, or drag anything.',
  to: 'Now click the target.',
  cells: 'Click the cells of the walk, in order.',
  cell: 'Click a cell, or drag anything.',
  stops: 'Click to add or remove a stop.',
  move: 'Drag the pieces, or pick one to add.',
  blocked: 'Click or drag to build and remove walls.',
  avoid: 'Click or drag over cells not to land on.',
  erase: 'Click or drag to erase.',
};

const toolbar = byId('tools', HTMLFormElement);
export const palette = byId('palette', HTMLElement);
palette.append(...LETTERS.map(toolForPiece));
const radios = [...toolbar.querySelectorAll('input')];

/** Clicks set the start and the target in turn. */
let isTargetNext = false;

/** @param {string} letter */
function toolForPiece(letter) {
  const title = `${capitalised(sideOf(letter))} ${kindOf(letter)}`;
  const radio = { type: 'radio', name: 'tool', value: letter, ariaLabel: title };
  const label = Object.assign(document.createElement('label'), { title });
  label.append(Object.assign(document.createElement('input'), radio), iconOf(figureOf(letter)));
  return label;
}

const chosenTool = () => radios.find((radio) => radio.checked)?.value ?? 'move';

function nextMarker() {
  if (uses(puzzle, 'stops')) {
    return ['from', 'to'].find((end) => uses(puzzle, end) && puzzle[end].trim() === '') ?? 'stops';
  }
  const lacksOnlyTarget = valueOf(puzzle, 'to') === '' && valueOf(puzzle, 'from') !== '';
  const hasNoStart = valueOf(puzzle, 'anywhere') === 'true';
  if (uses(puzzle, 'to') && (isTargetNext || lacksOnlyTarget || hasNoStart)) {
    return 'to';
  }
  return MARKERS.find((field) => uses(puzzle, field));
}

/**
 * The first cell of a stroke decides whether it paints or erases.
 * @param {string} first
 * @returns {Brush | undefined} none if the tool is no brush
 */
export function brushFrom(first) {
  const tool = chosenTool();
  if (tool === 'erase') {
    return erased;
  }
  if (!OBSTACLES.includes(tool)) {
    return undefined;
  }
  if (holds(puzzle, tool, first)) {
    return (each, cells) => cleared(each, [tool], ...cells);
  }
  return (each, cells) => painted(each, tool, cells);
}

/** The letter of the piece that a click adds. Placements and covers need no tool for their own. */
function letterToAdd() {
  const tool = chosenTool();
  if (tool !== 'move' || !uses(puzzle, 'piece') || nextMarker() !== undefined) {
    return LETTERS.includes(tool) ? tool : undefined;
  }
  return letterOfMover();
}

function letterOfMover() {
  const { kind, side } = moverOf(puzzle);
  return side === 'black' ? letterOf(kind)?.toLowerCase() : letterOf(kind);
}

/**
 * What dragging from a cell does to a puzzle. A piece that keima only suggests is put down where it
 * is dropped.
 * @param {string} cell
 * @returns {((before: Puzzle, target: string | undefined) => Puzzle) | undefined} none if there is
 *   nothing to drag
 */
export function dragFrom(cell) {
  if (topmostOn(puzzle, cell) !== undefined) {
    return (before, target) => dragged(before, cell, target);
  }
  const letter = letterOfMover();
  if (letter === undefined || !camera?.picture.piecesOn(cell)[0]?.classList.contains('added')) {
    return undefined;
  }
  return (before, target) => (target === undefined ? before : withPiece(before, letter, target));
}

/** @param {string} cell */
function afterClickOn(cell) {
  const [tool, letter] = [chosenTool(), letterToAdd()];
  if (letter !== undefined) {
    return withPieceToggled(puzzle, letter, cell);
  }
  const marker = nextMarker();
  if (tool === 'move' && marker !== undefined) {
    isTargetNext = marker === 'from' && uses(puzzle, 'to');
    return withMarker(puzzle, marker, cell);
  }
  return brushFrom(cell)?.(puzzle, [cell]) ?? puzzle;
}

/** @param {string} cell */
export function clickOn(cell) {
  const play = currentPlay();
  if (play === undefined) {
    commit(afterClickOn(cell), 'board');
  } else {
    play.click(cell);
  }
}

const clearButton = onPress('clear', () => {
  const fields = OBSTACLES.filter((field) => uses(puzzle, field));
  // Walls go first, so that a position survives the clearing of its walls.
  const walls = fields.filter((field) => field !== 'pieces' && puzzle[field] !== '');
  const emptied = (walls.length > 0 ? walls : fields).map((field) => [field, '']);
  const next = { ...puzzle, ...Object.fromEntries(emptied), tried: '' };
  commit(withoutLostStart(puzzle, next), 'board');
});
const undoButton = onPress('undo', undo);
const redoButton = onPress('redo', redo);

addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && !isForText(event);
  if (isShortcut && (key === 'z' || key === 'y')) {
    event.preventDefault(); // or the browser would undo in the field that was last typed in
    (key === 'y' || event.shiftKey ? redo : undo)();
  }
});

onPress('flip', () => {
  commit(withField(puzzle, 'orientation', puzzle.orientation === 'black' ? '' : 'black'), 'form');
});

/** @param {string} tool */
function isOfUse(tool) {
  const field = OBSTACLES.includes(tool) ? tool : 'pieces';
  return tool === 'move' || (currentPlay() === undefined && uses(puzzle, field));
}

export function showTools() {
  for (const radio of radios) {
    radio.disabled = !isOfUse(radio.value);
  }
  radios[0].checked ||= !isOfUse(chosenTool());
  const hasWalls = valueOf(puzzle, 'blocked') + valueOf(puzzle, 'avoid') !== '';
  const hasPieces = valueOf(puzzle, 'pieces') !== '';
  clearButton.textContent = hasPieces && !hasWalls ? 'Clear pieces' : 'Clear walls';
  clearButton.disabled = !hasWalls && !hasPieces;
  undoButton.disabled = !canUndo();
  redoButton.disabled = !canRedo();
  byId('hint', HTMLElement).textContent = currentPlay()?.caption ?? hint();
}

function hint() {
  const [tool, letter] = [chosenTool(), letterToAdd()];
  if (letter !== undefined) {
    return `Click to add or remove a ${kindOf(letter)}.`;
  }
  return HINTS[tool === 'move' ? (nextMarker() ?? tool) : tool];
}

toolbar.addEventListener('change', showTools);
onChange((cause, previous) => {
  // Whatever else is changed between the two clicks, the second is still the target.
  const haveEndsMoved = ['from', 'to'].some((field) => puzzle[field] !== previous[field]);
  if (cause === 'load' || (cause !== 'board' && haveEndsMoved)) {
    isTargetNext = false;
  }
  // A new puzzle's first click should not build a wall.
  radios[0].checked ||= cause === 'load';
  showTools();
});
