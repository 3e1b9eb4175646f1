// The cell under the pointer or the keyboard's cursor: outlined, never tinted, and named in words.
import { board, camera, reveal, zoom, ZOOM_STEP } from './board.js';
import { kindOf, letterOfFigure, sideOf } from './catalogue.js';
import { byId } from './dom.js';
import { erased, holds } from './edits.js';
import { CELL_SIZE } from './picture.js';
import { currentPlay } from './play.js';
import { startOf } from './puzzle.js';
import { commit, commitInRun, endRun, isRunning, puzzle } from './store.js';
import { clickOn, dragFrom } from './tools.js';

/** @import { Picture } from './picture.js' */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ROLES = { from: 'start', to: 'target', stops: 'stop', blocked: 'wall', avoid: 'avoided' };

const readout = byId('cell-name', HTMLElement);

/** @type {string | undefined} */
let current;

/** @type {{drag: ReturnType<dragFrom>, cell: string} | undefined} the last, and where it ended */
let carry;

/**
 * @param {Picture} picture
 * @param {string} cell
 */
function described(picture, cell) {
  const roles = Object.entries(ROLES).filter(([field]) => holds(puzzle, field, cell));
  const others = picture.piecesOn(cell).filter(({ classList }) => !classList.contains('mover'));
  const pieces = others.map(letterOfFigure).map((letter) => {
    return letter === undefined ? 'piece' : `${sideOf(letter)} ${kindOf(letter)}`;
  });
  return [cell, ...pieces, ...roles.map(([, role]) => role)].join(' · ');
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
  readout.textContent = described(picture, current);
  const canGrab = currentPlay()?.canMove(current) ?? dragFrom(current) !== undefined;
  board.classList.toggle('can-grab', canGrab);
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
 * The steps of a carry are one drag, so only its last cell matters.
 * @param {string} cell
 * @param {string} next
 */
function carryOn(cell, next) {
  if (carry?.cell !== cell || !isRunning('carry')) {
    endRun();
    carry = { drag: dragFrom(cell), cell };
  }
  const { drag } = carry;
  commitInRun('carry', (start) => drag?.(start, next) ?? start, 'board');
  carry = { drag, cell: next };
}

/**
 * @param {Picture} picture
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key means anything here
 */
function obey(picture, { key, shiftKey }) {
  const cell = cursorIn(picture);
  const mayEdit = currentPlay() === undefined;
  const direction = ARROWS[key];
  if (direction !== undefined) {
    const next = cellBeyond(picture, cell, direction);
    if (shiftKey && mayEdit) {
      carryOn(cell, next);
    } else {
      endRun();
    }
    pointAt(next);
    reveal(next);
  } else if (key === 'Enter' || key === ' ') {
    clickOn(cell);
  } else if ((key === 'Delete' || key === 'Backspace') && mayEdit) {
    commit(erased(puzzle, [cell]), 'board');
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
