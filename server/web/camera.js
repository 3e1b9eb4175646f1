// Which part of the picture is in view. The view is a square, like the board's place in the page.
import { CELL_SIZE } from './picture.js';
import { rulersFor } from './rulers.js';

/** @import { Picture, Point } from './picture.js' */

const LEAST_SPAN = 4 * CELL_SIZE;
const LARGE_SPAN = 18 * CELL_SIZE;
// The infinite board opens with room to click in, and its view must fit into one picture.
const INFINITE_SPANS = { opening: 15 * CELL_SIZE, most: 100 * CELL_SIZE };

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
const clamped = (value, least, most) => Math.min(Math.max(value, least), most);

export class Camera {
  /**
   * Opens on the whole picture.
   * @param {Picture} picture
   * @param {boolean} isInfinite
   */
  constructor(picture, isInfinite) {
    const { x, y, width, height } = picture.bounds;
    this.picture = picture;
    this.isInfinite = isInfinite;
    this.centre = { x: x + width / 2, y: y + height / 2 };
    this.span = Math.max(width, height, isInfinite ? INFINITE_SPANS.opening : 0);
    this.#apply();
  }

  get #widestSpan() {
    const { width, height } = this.picture.bounds;
    return this.isInfinite ? INFINITE_SPANS.most : Math.max(width, height);
  }

  get canPan() {
    return this.isInfinite || this.span < this.#widestSpan;
  }

  /** Whether the board is one that people will want to zoom. */
  get isLarge() {
    return this.#widestSpan > LARGE_SPAN;
  }

  /** On squares, the cells in two opposite corners of the view. */
  get corners() {
    return [-0.5, 0.5].map((side) => {
      const point = { x: this.centre.x + side * this.span, y: this.centre.y + side * this.span };
      return this.picture.squareAt(point).join();
    });
  }

  /**
   * Turns to another picture of the same board, and keeps each cell where it is on the screen.
   * @param {Picture} picture
   * @param {(picture: Picture) => void} mount puts it in the page, where it can be measured
   */
  turnTo(picture, mount) {
    const [anchor] = picture.cells;
    const before = this.picture.centreOf(anchor);
    mount(picture);
    this.picture = picture;
    const { x, y } = picture.centreOf(anchor);
    this.centre = { x: this.centre.x + x - before.x, y: this.centre.y + y - before.y };
    this.#apply();
  }

  /**
   * @param {Point} onScreen
   * @returns {Point}
   */
  #inPicture({ x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.picture.svg.getScreenCTM()?.inverse());
  }

  /**
   * @param {Point} onScreen
   * @returns {string | undefined} the cell there, if it is in view
   */
  cellAt(onScreen) {
    const { x, y } = this.#inPicture(onScreen);
    const offCentre = Math.max(Math.abs(x - this.centre.x), Math.abs(y - this.centre.y));
    return offCentre > this.span / 2 ? undefined : this.picture.cellAt({ x, y });
  }

  /**
   * Drags the picture from one point of the screen to another, and magnifies it around that.
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  move(from, to, factor = 1) {
    const [held, under] = [this.#inPicture(from), this.#inPicture(to)];
    const span = clamped(this.span / factor, LEAST_SPAN, this.#widestSpan);
    const ratio = span / this.span;
    this.centre = {
      x: held.x + (this.centre.x - under.x) * ratio,
      y: held.y + (this.centre.y - under.y) * ratio,
    };
    this.span = span;
    this.#apply();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.span = clamped(this.span / factor, LEAST_SPAN, this.#widestSpan);
    this.#apply();
  }

  /**
   * Pans just far enough to bring a cell into view.
   * @param {string} cell
   */
  reveal(cell) {
    const { x, y } = this.picture.centreOf(cell);
    const reach = Math.max(this.span / 2 - CELL_SIZE, 0);
    this.centre = {
      x: clamped(this.centre.x, x - reach, x + reach),
      y: clamped(this.centre.y, y - reach, y + reach),
    };
    this.#apply();
  }

  #keepOnBoard() {
    const { x, y, width, height } = this.picture.bounds;
    /** @type {(at: number, start: number, length: number) => number} */
    const kept = (at, start, length) => {
      const half = Math.min(this.span, length) / 2;
      return clamped(at, start + half, start + length - half);
    };
    this.centre = { x: kept(this.centre.x, x, width), y: kept(this.centre.y, y, height) };
  }

  #apply() {
    this.span = Math.min(this.span, this.#widestSpan);
    if (!this.isInfinite) {
      this.#keepOnBoard();
    }
    const corner = { x: this.centre.x - this.span / 2, y: this.centre.y - this.span / 2 };
    this.picture.svg.setAttribute('viewBox', `${corner.x} ${corner.y} ${this.span} ${this.span}`);
    this.picture.erase('.rulers');
    if (this.canPan && this.picture.hasSquares) {
      this.picture.svg.append(rulersFor(this.picture, corner, this.span));
    }
  }
}
