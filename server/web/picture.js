// One of keima's diagrams in the page: where its cells are, and how to draw on it.
// Browsers measure only what is in the page, so a picture has no geometry before or after that.
import { keyOf } from './cells.js';
import { copyOf, newShape, parseSvg } from './dom.js';

/** @typedef {{x: number, y: number}} Point in the picture's units, or in the window's pixels */

export const CELL_SIZE = 40;
const MARGIN = 2;
const HEXAGON_RADIUS = 24;

/** @type {(a: Point, b: Point) => number} */
export const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class Picture {
  /** @type {Map<string, SVGGraphicsElement>} by key, in the API's order of cells */
  #tiles = new Map();
  /** The picture's own view box, which a camera overwrites. */
  #frame;

  /** @param {string} text */
  constructor(text) {
    this.svg = parseSvg(text);
    this.overlay = /** @type {SVGGElement} */ (this.svg.querySelector('.overlay'));
    this.#frame = DOMRect.fromRect(this.svg.viewBox.baseVal);
    /** @type {NodeListOf<SVGGraphicsElement>} */
    const tiles = this.svg.querySelectorAll('.cell');
    this.cells = [...tiles].map((tile) => tile.dataset.cell ?? '');
    this.cells.forEach((cell, i) => this.#tiles.set(keyOf(cell), tiles[i]));
    this.hasSquares = tiles[0] instanceof SVGRectElement;
    // A title would pop up over the board, and the page asks for marks only to widen the frame.
    this.erase('title, .background, .mark');
    this.svg.removeAttribute('role');
    this.svg.ariaHidden = 'true';
  }

  /** The board and its labels. Squares have none above or to the right, so that border goes. */
  get bounds() {
    if (!this.hasSquares) {
      return this.#frame;
    }
    const { left, bottom } = this.#frame;
    const [first, last] = this.#ends;
    const top = Math.min(first.y, last.y) - CELL_SIZE / 2 - MARGIN;
    const right = Math.max(first.x, last.x) + CELL_SIZE / 2 + MARGIN;
    return new DOMRect(left, top, right - left, bottom - top);
  }

  /** On squares, the centres of two opposite corners. */
  get #ends() {
    return [this.cells[0], this.cells[this.cells.length - 1]].map((cell) => this.centreOf(cell));
  }

  /** @param {string} cell */
  has(cell) {
    return this.#tiles.has(keyOf(cell));
  }

  /** @param {string} cell one that the picture has */
  #tileOf(cell) {
    return /** @type {SVGGraphicsElement} */ (this.#tiles.get(keyOf(cell)));
  }

  /**
   * @param {string} cell one that the picture has
   * @returns {Point}
   */
  centreOf(cell) {
    const { x, y, width, height } = this.#tileOf(cell).getBBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * On squares, the file and rank at a point, which may lie beyond the picture.
   * @param {Point} point
   */
  squareAt({ x, y }) {
    const [file, rank] = keyOf(this.cells[0]).split(',').map(Number);
    const [first, last] = this.#ends;
    const step = last.x < first.x || last.y > first.y ? -CELL_SIZE : CELL_SIZE;
    return [file + Math.round((x - first.x) / step), rank - Math.round((y - first.y) / step)];
  }

  /**
   * @param {Point} point
   * @returns {string | undefined}
   */
  cellAt(point) {
    if (this.hasSquares) {
      return this.#tiles.get(this.squareAt(point).join())?.dataset.cell;
    }
    const gaps = this.cells.map((cell) => gap(this.centreOf(cell), point));
    const least = Math.min(...gaps);
    return least <= HEXAGON_RADIUS ? this.cells[gaps.indexOf(least)] : undefined;
  }

  /**
   * A shape like the cell's, for the style sheet to colour.
   * @param {string} cell one that the picture has
   * @param {string} kind its class
   */
  shapeOf(cell, kind) {
    const shape = copyOf(this.#tileOf(cell));
    shape.removeAttribute('data-cell');
    shape.setAttribute('class', kind);
    return shape;
  }

  /**
   * @param {string[]} cells
   * @param {string} kind its class
   */
  lineThrough(cells, kind) {
    const centres = cells.filter((cell) => this.has(cell)).map((cell) => this.centreOf(cell));
    return newShape('polyline', { class: kind, points: centres.map(({ x, y }) => [x, y]).join() });
  }

  /** @param {string} cell */
  piecesOn(cell) {
    const pieces = [...this.overlay.querySelectorAll('[data-on]')];
    return pieces.filter((piece) => keyOf(piece.getAttribute('data-on') ?? '') === keyOf(cell));
  }

  /** @param {string} selector */
  erase(selector) {
    this.svg.querySelectorAll(selector).forEach((part) => part.remove());
  }
}
