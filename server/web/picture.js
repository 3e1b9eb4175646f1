// One of keima's diagrams in the page: where its cells are, and how to draw on it.
// Browsers measure only what is in the page, so a picture has no geometry before it is there.
import { isPlain, keyOf } from './cells.js';
import { copyOf, newShape, parseSvg } from './dom.js';

/** @typedef {{x: number, y: number}} Point in the picture's units, or in the window's pixels */

export const CELL_SIZE = 40;
const MARGIN = 2;
const HEXAGON_RADIUS = 24;

/** @type {(a: Point, b: Point) => number} */
export const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {string} cell */
const numbersOf = (cell) => keyOf(cell).split(',').map(Number);

export class Picture {
  /** @type {Map<string, SVGGraphicsElement>} by key, in the API's order of cells */
  #tiles = new Map();
  /** The picture's own view box, which a camera overwrites. */
  #frame;
  /** @type {Map<string, Point>} */
  #measured = new Map();

  /** @param {string} text */
  constructor(text) {
    this.text = text;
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
    return [this.cells[0], this.cells[this.cells.length - 1]].map((cell) => this.#measure(cell));
  }

  /** On squares, how far right the next file is, and how far up the next rank. */
  get #step() {
    const [first, last] = this.#ends;
    return last.x < first.x || last.y > first.y ? -CELL_SIZE : CELL_SIZE;
  }

  /** @param {string} cell */
  has(cell) {
    return this.#tiles.has(keyOf(cell));
  }

  /** @param {string} cell one that the picture has */
  #tileOf(cell) {
    return /** @type {SVGGraphicsElement} */ (this.#tiles.get(keyOf(cell)));
  }

  /** @param {string} cell one that the picture has */
  #measure(cell) {
    let centre = this.#measured.get(cell);
    if (centre === undefined) {
      const { x, y, width, height } = this.#tileOf(cell).getBBox();
      centre = { x: x + width / 2, y: y + height / 2 };
      this.#measured.set(cell, centre);
    }
    return centre;
  }

  /**
   * @param {string} cell on squares, it may lie beyond the picture
   * @returns {Point}
   */
  centreOf(cell) {
    if (!this.hasSquares) {
      return this.#measure(cell);
    }
    const [[file, rank], [firstFile, firstRank]] = [cell, this.cells[0]].map(numbersOf);
    const [{ x, y }, step] = [this.#measure(this.cells[0]), this.#step];
    return { x: x + (file - firstFile) * step, y: y - (rank - firstRank) * step };
  }

  /**
   * On squares, the file and rank at a point, which may lie beyond the picture.
   * @param {Point} point
   */
  squareAt({ x, y }) {
    const [file, rank] = numbersOf(this.cells[0]);
    const [first, step] = [this.#measure(this.cells[0]), this.#step];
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
   * @param {number} scale
   */
  shapeOf(cell, kind, scale = 1) {
    const shape = copyOf(this.#tileOf(cell));
    shape.removeAttribute('data-cell');
    shape.setAttribute('class', kind);
    if (scale !== 1) {
      const { x, y } = this.centreOf(cell);
      const shift = [x, y].map((at) => (at * (1 - scale)).toFixed(2));
      shape.setAttribute('transform', `translate(${shift}) scale(${scale})`);
    }
    return shape;
  }

  /**
   * Moves a figure that is drawn around the origin to a cell.
   * @param {Element} figure
   * @param {string} cell
   */
  stand(figure, cell) {
    const { x, y } = this.centreOf(cell);
    figure.setAttribute('transform', `translate(${x} ${y}) scale(${this.hasSquares ? 1 : 0.9})`);
    figure.setAttribute('data-on', cell);
    return figure;
  }

  /** @param {Element[]} shapes to draw under the pieces and numbers */
  underlay(...shapes) {
    const lowest = this.overlay.querySelector(':scope > :is(.piece, .step)');
    shapes.forEach((shape) => this.overlay.insertBefore(shape, lowest));
  }

  /**
   * @param {string[]} cells
   * @param {string} kind the tint's class
   */
  tint(cells, kind) {
    this.underlay(...cells.filter((cell) => this.has(cell)).map((on) => this.shapeOf(on, kind)));
  }

  /**
   * A dot on each cell, or a ring where a piece stands.
   * @param {string[]} cells
   * @param {string} kind their class
   */
  dot(cells, kind) {
    for (const cell of cells.filter((each) => this.has(each))) {
      const isTaken = this.piecesOn(cell).length > 0;
      const { x, y } = this.centreOf(cell);
      const look = isTaken ? { class: `${kind} ring`, r: 17.5 } : { class: kind, r: 6 };
      this.overlay.append(newShape('circle', { ...look, cx: x, cy: y }));
    }
  }

  /**
   * @param {[string, number | string][]} numbers each with its cell
   * @param {string} kind their class
   */
  write(numbers, kind) {
    for (const [cell, number] of numbers.filter(([each]) => this.has(each))) {
      const text = newShape('text', { class: kind, ...this.centreOf(cell), dy: '0.35em' });
      text.textContent = String(number);
      this.overlay.append(text);
    }
  }

  /**
   * @param {string[]} cells
   * @param {string} kind its class
   */
  lineThrough(cells, kind) {
    const placed = cells.filter((cell) => this.has(cell) || (this.hasSquares && isPlain(cell)));
    const centres = placed.map((cell) => this.centreOf(cell));
    return newShape('polyline', { class: kind, points: centres.map(({ x, y }) => [x, y]).join() });
  }

  /** @returns {[string, Element][]} each piece, after its cell */
  get standing() {
    const pieces = [...this.overlay.querySelectorAll('.piece[data-on]')];
    return pieces.map((piece) => [piece.getAttribute('data-on') ?? '', piece]);
  }

  /** @param {string} cell */
  piecesOn(cell) {
    return this.standing.filter(([on]) => keyOf(on) === keyOf(cell)).map(([, piece]) => piece);
  }

  /** @param {string} selector */
  erase(selector) {
    this.svg.querySelectorAll(selector).forEach((part) => part.remove());
  }
}
