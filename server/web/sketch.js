// The page's own drawing of a puzzle's setup, so that an edit shows before keima has answered, and
// so that a faulty puzzle can be mended on the board.
import { figureOf, LETTERS, letterOf } from './catalogue.js';
import { copyOf, newShape } from './dom.js';
import { entriesIn, isMoverOn, moverOf, startOf, uses } from './puzzle.js';

/**
 * @import { Picture } from './picture.js'
 * @import { Puzzle } from './puzzle.js'
 */

/** The class that keima's diagrams give to the cells of each field. */
const CLASSES = {
  avoid: 'avoided',
  blocked: 'blocked',
  cell: 'asked',
  stops: 'stop',
  to: 'target',
  from: 'start',
};
const SETUP = [...Object.values(CLASSES), 'piece'].map((name) => `.${name}`).join();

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
 * @param {Element} figure
 * @param {string} cell
 */
function standingOn(picture, figure, cell) {
  const { x, y } = picture.centreOf(cell);
  figure.setAttribute('transform', `translate(${x} ${y}) scale(${picture.hasSquares ? 1 : 0.9})`);
  figure.setAttribute('data-on', cell);
  return figure;
}

/**
 * @param {Picture} picture
 * @param {Puzzle} puzzle
 */
function piecesOf(picture, puzzle) {
  const pieces = entriesIn(puzzle, 'pieces')
    .filter((entry) => LETTERS.includes(entry[0]) && picture.has(entry.slice(1)))
    .filter((entry) => !isMoverOn(puzzle, entry))
    .map((entry) => standingOn(picture, figureOf(entry[0]), entry.slice(1)));
  const start = startOf(puzzle);
  if (uses(puzzle, 'piece') && start !== undefined && picture.has(start)) {
    const mover = standingOn(picture, figureOfMover(picture, puzzle), start);
    mover.classList.add('mover');
    pieces.push(mover);
  }
  return pieces;
}

/**
 * Replaces the setup that the picture shows, and leaves its answer.
 * @param {Picture} picture
 * @param {Puzzle} puzzle
 */
export function sketch(picture, puzzle) {
  const pieces = piecesOf(picture, puzzle);
  const shapes = Object.entries(CLASSES).flatMap(([field, kind]) =>
    entriesIn(puzzle, field)
      .filter((cell) => picture.has(cell))
      .map((cell) => picture.shapeOf(cell, `${kind} sketched`)),
  );
  picture.erase(SETUP);
  picture.overlay.append(...shapes, ...pieces);
}

/** @param {Picture} picture */
export function eraseAnswer(picture) {
  picture.erase(`.overlay > :not(${SETUP})`);
}
