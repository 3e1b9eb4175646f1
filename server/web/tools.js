// The toolbar, and what a click or a stroke does with the chosen tool.
import { figureOf, iconOf, kindOf, LETTERS, sideOf } from './catalogue.js';
import { byId, isForControl, onPress } from './dom.js';
import { cleared, holds, painted, withField, withMarker, withPiece } from './edits.js';
import { MARKERS, OBSTACLES, pieceOn, uses, valueOf } from './puzzle.js';
import { commit, editCount, onChange, puzzle } from './store.js';
import { capitalised } from './words.js';

/**
 * @import { Puzzle } from './puzzle.js'
 * @typedef {(puzzle: Puzzle, cell: string) => Puzzle} Brush
 */

/** @type {Record<string, string>} by tool, or by the field that the Move tool fills next */
const HINTS = {
  from: 'Click the start, or drag anything.',
  to: 'Now click the target.',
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
  const lacksOnlyTarget = valueOf(puzzle, 'to') === '' && valueOf(puzzle, 'from') !== '';
  if (uses(puzzle, 'to') && (isTargetNext || lacksOnlyTarget)) {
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
    return (each, cell) => cleared(each, [...OBSTACLES, 'stops'], cell);
  }
  if (!OBSTACLES.includes(tool)) {
    return undefined;
  }
  if (holds(puzzle, tool, first)) {
    return (each, cell) => cleared(each, [tool], cell);
  }
  return (each, cell) => painted(each, tool, cell);
}

/** @param {string} cell */
function afterClickOn(cell) {
  const tool = chosenTool();
  if (LETTERS.includes(tool)) {
    const isThere = pieceOn(puzzle, cell) === tool;
    return isThere ? cleared(puzzle, ['pieces'], cell) : withPiece(puzzle, tool, cell);
  }
  const marker = nextMarker();
  if (tool === 'move' && marker !== undefined) {
    isTargetNext = marker === 'from' && uses(puzzle, 'to');
    return withMarker(puzzle, marker, cell);
  }
  return brushFrom(cell)?.(puzzle, cell) ?? puzzle;
}

/** @param {string} cell */
export const clickOn = (cell) => commit(afterClickOn(cell), 'board');

const clearButton = onPress('clear', () => {
  const fields = OBSTACLES.filter((field) => uses(puzzle, field));
  // Walls go first, so that a position survives the clearing of its walls.
  const walls = fields.filter((field) => field !== 'pieces' && puzzle[field] !== '');
  const emptied = (walls.length > 0 ? walls : fields).map((field) => [field, '']);
  commit({ ...puzzle, ...Object.fromEntries(emptied) }, 'board');
});
const undoButton = onPress('undo', () => history.back());

addEventListener('keydown', (event) => {
  if (event.key === 'z' && (event.ctrlKey || event.metaKey) && !isForControl(event)) {
    undoButton.click();
  }
});

onPress('flip', () => {
  commit(withField(puzzle, 'orientation', puzzle.orientation === 'black' ? '' : 'black'), 'form');
});

/** @param {string} tool */
function isOfUse(tool) {
  return tool === 'move' || uses(puzzle, OBSTACLES.includes(tool) ? tool : 'pieces');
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
  undoButton.disabled = editCount() === 0;
  const tool = chosenTool();
  const hint = HINTS[tool === 'move' ? (nextMarker() ?? tool) : tool];
  byId('hint', HTMLElement).textContent = hint ?? `Click to add or remove a ${kindOf(tool)}.`;
}

toolbar.addEventListener('change', showTools);
onChange((cause) => {
  if (cause !== 'board') {
    isTargetNext = false;
  }
  // A new puzzle's first click should not build a wall.
  radios[0].checked ||= cause === 'load';
  showTools();
});
