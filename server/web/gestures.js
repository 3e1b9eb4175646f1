// What a pressed pointer does on the board until it is released. A drag shows its answer as it
// goes, and counts as one edit.
import { announceView, board, camera, cellAt } from './board.js';
import { figureOf, iconOf } from './catalogue.js';
import { byId } from './dom.js';
import { dragged, topmostOn, withPiece } from './edits.js';
import { CELL_SIZE, gap } from './picture.js';
import { isMoverOn, pieceOn } from './puzzle.js';
import { figureOfMover } from './sketch.js';
import { commit, preview, puzzle } from './store.js';
import { brushFrom, clickOn } from './tools.js';

/**
 * @import { Point } from './picture.js'
 * @import { Puzzle } from './puzzle.js'
 * @import { Brush } from './tools.js'
 *
 * @typedef {object} Gesture
 * @property {(from: Point, to: Point) => void} move
 * @property {(at: Point) => void} end
 */

// A hand is never quite still during a click.
const CLICK_SLACK_PX = 6;

const hand = byId('hand', HTMLElement);

const cellPixels = () => (board.clientWidth * CELL_SIZE) / (camera?.span ?? Infinity);

/**
 * A quick stroke reports only a few points, so the cells between them are painted too.
 * @param {Brush} brush
 * @param {string} first
 * @returns {Gesture}
 */
function painting(brush, first) {
  preview(brush(puzzle, first), 'board');
  return {
    move(from, to) {
      const count = Math.ceil((2 * gap(from, to)) / cellPixels());
      const cells = Array.from({ length: count }, (_, i) => {
        const share = (i + 1) / count;
        return cellAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      });
      const crossed = new Set(cells.filter((cell) => cell !== undefined));
      preview([...crossed].reduce((each, cell) => brush(each, cell), puzzle), 'board');
    },
    end: () => commit(puzzle, 'board'),
  };
}

/**
 * @param {Element | undefined} figure what the hand is seen to hold
 * @param {(cell: string | undefined) => Puzzle} droppedOn
 * @returns {Gesture}
 */
function carrying(figure, droppedOn) {
  return {
    move(_, to) {
      if (figure !== undefined && !hand.hasChildNodes()) {
        hand.style.width = `${Math.max(cellPixels(), 32)}px`;
        hand.append(iconOf(figure));
      }
      hand.style.translate = `calc(${to.x}px - 50%) calc(${to.y}px - 50%)`;
      preview(droppedOn(cellAt(to)), 'board');
    },
    end: (at) => commit(droppedOn(cellAt(at)), 'board'),
  };
}

export const emptyHand = () => hand.replaceChildren();

/** @param {string} cell */
function figureOn(cell) {
  if (camera !== undefined && isMoverOn(puzzle, cell)) {
    return figureOfMover(camera.picture, puzzle);
  }
  const letter = pieceOn(puzzle, cell);
  return letter && topmostOn(puzzle, cell) === 'pieces' ? figureOf(letter) : undefined;
}

/** @type {Gesture} */
export const panning = { move: (from, to) => camera?.move(from, to), end: announceView };

/**
 * A press that stays put is a click, and any other is the drag.
 * @param {Point} start
 * @param {() => void} click
 * @param {Gesture} drag
 * @returns {Gesture}
 */
function clickOr(start, click, drag) {
  let hasLeft = false;
  return {
    move(from, to) {
      if (hasLeft || gap(start, to) > CLICK_SLACK_PX) {
        drag.move(hasLeft ? from : start, to);
        hasLeft = true;
      }
    },
    end: (at) => (hasLeft ? drag.end(at) : click()),
  };
}

/**
 * @param {Point} start
 * @returns {Gesture}
 */
export function gestureOnBoard(start) {
  const cell = cellAt(start);
  if (cell === undefined) {
    return panning;
  }
  const brush = brushFrom(cell);
  if (brush !== undefined) {
    return painting(brush, cell);
  }
  const before = puzzle;
  const click = () => clickOn(cell);
  if (topmostOn(before, cell) !== undefined) {
    return clickOr(start, click, carrying(figureOn(cell), (on) => dragged(before, cell, on)));
  }
  // With nothing to drag, even a hasty click counts.
  return camera?.canPan ? clickOr(start, click, panning) : { move() {}, end: click };
}

/**
 * A plain click is left to the palette's radio button.
 * @param {Point} start
 * @param {string} letter
 */
export function gestureFromPalette(start, letter) {
  const before = puzzle;
  const drag = carrying(figureOf(letter), (on) => (on ? withPiece(before, letter, on) : before));
  return clickOr(start, () => {}, drag);
}
