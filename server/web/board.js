// The server's diagram, made to answer to clicks and keys.
import { cellKey, cellsIn } from './cells.js';
import { byId } from './dom.js';

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const board = byId('board', HTMLElement);
const controls = byId('board-controls', HTMLElement);
const note = byId('no-picture', HTMLElement);

// By key, so that the cursor stays put when the diagram is replaced.
let cursorKey = '';

const allTiles = () =>
  /** @type {SVGGraphicsElement[]} */ ([...board.querySelectorAll('[data-cell]')]);

/** @param {SVGElement} tile */
const nameOf = (tile) => tile.dataset.cell ?? '';

function tileAtCursor() {
  const tiles = allTiles();
  return tiles.find((tile) => cellKey(nameOf(tile)) === cursorKey) ?? tiles[0];
}

/** @param {SVGElement} tile */
function putCursorOn(tile) {
  const outline = /** @type {SVGElement} */ (tile.cloneNode());
  outline.removeAttribute('data-cell');
  outline.setAttribute('class', 'cursor');
  board.querySelector('.cursor')?.remove();
  tile.ownerSVGElement?.append(outline);
  cursorKey = cellKey(nameOf(tile));
  byId('cursor-name', HTMLElement).textContent = `On ${nameOf(tile)}.`;
}

/**
 * The next tile in a direction, or the same one at the edge. A hexagon has two neighbours on each
 * side: right takes the upper and left the lower, so that each undoes the other.
 * @param {SVGGraphicsElement} tile
 * @param {[number, number]} direction
 */
function tileBeyond(tile, [right, down]) {
  const origin = tile.getBBox();
  let nearest = { tile, distance: 1.2 * origin.width };
  for (const other of allTiles()) {
    const box = other.getBBox();
    const [x, y] = [box.x - origin.x, box.y - origin.y];
    const distance = Math.hypot(x, y + right);
    const isAhead = right === 0 ? x === 0 && y * down > 0 : x * right > 0;
    if (isAhead && distance < nearest.distance) {
      nearest = { tile: other, distance };
    }
  }
  return nearest.tile;
}

/** @param {(cell: string) => void} choose */
export function onCellChosen(choose) {
  board.addEventListener('click', ({ target }) => {
    if (target instanceof SVGElement && nameOf(target) !== '') {
      putCursorOn(target);
      choose(nameOf(target));
    }
  });
  board.addEventListener('keydown', (event) => {
    const tile = tileAtCursor();
    const direction = ARROWS[event.key];
    if (tile === undefined || event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    if (direction !== undefined) {
      event.preventDefault();
      putCursorOn(tileBeyond(tile, direction));
    } else if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      choose(nameOf(tile));
    }
  });
}

/** @param {string} reason '' if it goes without saying */
export function hideBoard(reason) {
  note.textContent = reason;
  note.hidden = reason === '';
  board.hidden = controls.hidden = true;
}

/** @param {string} svg */
export function showBoard(svg) {
  note.hidden = true;
  board.hidden = controls.hidden = false;
  board.replaceChildren(new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
  putCursorOn(tileAtCursor());
}

/**
 * Shows a diagram's board without its answer, and tints the puzzle's cells instead.
 * @param {string} svg
 * @param {Record<string, string | undefined>} parameters
 */
export function showBareBoard(svg, { from, to, cell, stops, blocked }) {
  /** @param {(string | undefined)[]} lists */
  const keysIn = (...lists) => new Set(cellsIn(lists.join(';')).map(cellKey));
  const chosen = keysIn(from, to, cell, stops);
  const obstacles = keysIn(blocked);
  showBoard(svg);
  board.querySelectorAll('title, [pointer-events="none"]').forEach((part) => part.remove());
  board.firstElementChild?.setAttribute('aria-label', 'The board, without an answer');
  for (const tile of allTiles()) {
    tile.classList.toggle('chosen', chosen.has(cellKey(nameOf(tile))));
    tile.classList.toggle('blocked', obstacles.has(cellKey(nameOf(tile))));
  }
}
