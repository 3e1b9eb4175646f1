// The page's own drawing of a puzzle's setup, so that an edit shows before keima has answered, and
// so that a faulty puzzle can be mended on the board.
import { figureOf, LETTERS, letterOf } from './catalogue.js';
import { keyOf } from './cells.js';
import { copyOf, newShape } from './dom.js';
import { entriesIn, isGame, isMoverOn, moverOf, startOf, uses } from './puzzle.js';

/**
 * @import { Picture } from './picture.js'
 * @import { Puzzle } from './puzzle.js'
 */

/**
 * The class that keima's diagrams give to the cells of each field, and the size of their shape.
 * @type {Record<string, {kind: string, scale?: number}>}
 */
const LOOKS = {
  avoid: { kind: 'avoided' },
  blocked: { kind: 'blocked' },
  cell: { kind: 'asked', scale: 0.9 },
  stops: { kind: 'stop', scale: 0.9 },
  to: { kind: 'target', scale: 0.9 },
  from: { kind: 'start', scale: 0.9 },
};
const HATCHING = 'M-8-17-17-8M5-17-17 5M17-17-17 17M17-5-5 17M17 8 8 17';
const SETUP_CELLS = Object.values(LOOKS).map(({ kind }) => `.${kind}`).join();
const SETUP_PIECES = '.piece:not(.added)';

/** @type {WeakMap<Picture, Map<string, Element>>} the shapes on each picture, by field and cell */
const sketched = new WeakMap();

/**
 * @param {Picture} picture
 * @param {Puzzle} puzzle
 */
export function figureOfMover(picture, puzzle) {
  const { side, kind } = moverOf(puzzle);
  const letter = letterOf(kind);
  if (letter !== undefined) {
    return figureOf(side === 'black' ? letter.toLowerCase() : letter);
  }
  const drawn = picture.overlay.querySelector('.mover');
  const disc = drawn ? copyOf(drawn) : newShape('circle', { class: 'piece disc', r: 15 });
  disc.removeAttribute('transform');
  disc.removeAttribute('style');
  return disc;
}

/**
 * @param {Picture} picture
 * @param {Puzzle} puzzle
 */
function piecesOf(picture, puzzle) {
  const moverCell = entriesIn(puzzle, 'tried').at(-1) ?? startOf(puzzle) ?? '';
  const hasMover = uses(puzzle, 'piece') && picture.has(moverCell);
  const pieces = entriesIn(puzzle, 'pieces')
    .filter((entry) => LETTERS.includes(entry[0]) && picture.has(entry.slice(1)))
    .filter((entry) => !isMoverOn(puzzle, entry))
    .filter((entry) => !hasMover || keyOf(entry) !== keyOf(moverCell))
    .map((entry) => picture.stand(figureOf(entry[0]), entry.slice(1)));
  return hasMover ? [...pieces, moverOn(picture, puzzle, moverCell)] : pieces;
}

/**
 * @param {Picture} picture
 * @param {Puzzle} puzzle
 * @param {string} cell
 */
export function moverOn(picture, puzzle, cell) {
  const mover = picture.stand(figureOfMover(picture, puzzle), cell);
  mover.classList.add('mover');
  return mover;
}

/**
 * @param {Picture} picture
 * @param {string} field
 * @param {string} cell
 */
function shapeFor(picture, field, cell) {
  const { kind, scale } = LOOKS[field];
  if (field === 'avoid') {
    return picture.stand(newShape('path', { class: `${kind} sketched`, d: HATCHING }), cell);
  }
  return picture.shapeOf(cell, `${kind} sketched`, scale);
}

/**
 * Draws only what has changed since the last sketch, since a maze has thousands of walls.
 * @param {Picture} picture
 * @param {Puzzle} puzzle
 */
function sketchCells(picture, puzzle) {
  const stale = sketched.get(picture);
  if (stale === undefined) {
    picture.erase(SETUP_CELLS);
  }
  const [shapes, fresh] = [new Map(), new DocumentFragment()];
  for (const field of Object.keys(LOOKS)) {
    for (const cell of new Set(entriesIn(puzzle, field))) {
      const key = `${field} ${cell}`;
      if (stale?.has(key)) {
        shapes.set(key, stale.get(key));
        stale.delete(key);
      } else if (picture.has(cell)) {
        shapes.set(key, fresh.appendChild(shapeFor(picture, field, cell)));
      }
    }
  }
  stale?.forEach((shape) => shape.remove());
  picture.overlay.append(fresh);
  sketched.set(picture, shapes);
}

/**
 * Replaces the setup that the picture shows, and leaves its answer.
 * @param {Picture} picture
 * @param {Puzzle} puzzle
 */
export function sketch(picture, puzzle) {
  sketchCells(picture, puzzle);
  // Only keima knows where the pieces of a game stand.
  if (!isGame(puzzle)) {
    const pieces = piecesOf(picture, puzzle);
    picture.erase(SETUP_PIECES);
    picture.overlay.append(...pieces);
  }
}

/** @param {Picture} picture */
export function eraseAnswer(picture) {
  picture.erase(`.overlay > :not(${SETUP_CELLS}, ${SETUP_PIECES}, .played)`);
}
