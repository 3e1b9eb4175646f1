// The cell under the pointer or the keyboard's cursor: outlined, never tinted, and named in words.
import { announceView, board, camera, zoom, ZOOM_STEP } from './board.js';
import { kindOf, sideOf } from './catalogue.js';
import { byId } from './dom.js';
import { cleared, dragged, holds, topmostOn } from './edits.js';
import { CELL_SIZE } from './picture.js';
import { isMoverOn, OBSTACLES, pieceOn, startOf } from './puzzle.js';
import { commit, puzzle } from './store.js';
import { clickOn } from './tools.js';

/** @import { Picture } from './picture.js' */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ROLES = { from: 'start', to: 'target', stops: 'stop', blocked: 'wall', avoid: 'avoided' };

const readout = byId('cell-name', HTMLElement);

/** @type {string | undefined} */
let current;

/** @param {string} cell */
function described(cell) {
  const roles = Object.entries(ROLES).filter(([field]) => holds(puzzle, field, cell));
  const letter = isMoverOn(puzzle, cell) ? undefined : pieceOn(puzzle, cell);
  const piece = letter === undefined ? [] : [`${sideOf(letter)} ${kindOf(letter)}`];
  return [cell, ...piece, ...roles.map(([, role]) => role)].join(' · ');
}

function show() {
  const picture = camera?.picture;
  picture?.erase('.cursor');
  board.querySelector('.pointed')?.classList.remove('pointed');
  if (current === undefined || !picture?.has(current)) {
    readout.textContent = '';
    return;
  }
  picture.svg.append(picture.shapeOf(current, 'cursor'));
  picture.piecesOn(current)[0]?.classList.add('pointed');
  readout.textContent = described(current);
  board.classList.toggle('can-grab', topmostOn(puzzle, current) !== undefined);
}

/** @param {string | undefined} cell */
export function pointAt(cell) {
  if (cell !== current) {
    current = cell;
    show();
  }
}

/**
 * The next cell in a direction, or the same one at the edge. Where a hexagon has two neighbours on
 * a side, opposite keys lean opposite ways, so that each undoes the other.
 * @param {Picture} picture
 * @param {string} cell
 * @param {[number, number]} direction
 */
function cellBeyond(picture, cell, [right, down]) {
  const origin = picture.centreOf(cell);
  const aim = { x: origin.x + right * CELL_SIZE - down, y: origin.y + down * CELL_SIZE - right };
  return picture.cellAt(aim) ?? cell;
}

/** @param {Picture} picture */
function cursorIn(picture) {
  const wanted = [current, startOf(puzzle)].find((cell) => cell && picture.has(cell));
  return wanted ?? picture.cells[0];
}

/**
 * @param {Picture} picture
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key means anything here
 */
function obey(picture, { key, shiftKey }) {
  const cell = cursorIn(picture);
  const direction = ARROWS[key];
  if (direction !== undefined) {
    const next = cellBeyond(picture, cell, direction);
    if (shiftKey) {
      commit(dragged(puzzle, cell, next), 'board');
    }
    pointAt(next);
    camera?.reveal(next);
    announceView();
  } else if (key === 'Enter' || key === ' ') {
    clickOn(cell);
  } else if (key === 'Delete' || key === 'Backspace') {
    commit(cleared(puzzle, [...OBSTACLES, 'stops'], cell), 'board');
  } else if (key === '+' || key === '-') {
    zoom(key === '+' ? ZOOM_STEP : 1 / ZOOM_STEP);
  } else {
    return false;
  }
  return true;
}

board.addEventListener('keydown', (event) => {
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  if (camera !== undefined && !isShortcut && obey(camera.picture, event)) {
    event.preventDefault();
  }
});
board.addEventListener('focus', () => pointAt(camera && cursorIn(camera.picture)));
board.addEventListener('picture', show);
