// What a pressed pointer does on the board until it is released. A drag shows its answer as it
// goes, and counts as one edit.
import { announceView, board, camera, cellAt } from './board.js';
import { figureOf, iconOf } from './catalogue.js';
import { byId, copyOf } from './dom.js';
import { topmostOn, withPiece } from './edits.js';
import { CELL_SIZE, gap } from './picture.js';
import { currentPlay } from './play.js';
import { isMoverOn } from './puzzle.js';
import { figureOfMover } from './sketch.js';
import { commit, preview, puzzle } from './store.js';
import { brushFrom, clickOn, dragFrom } from './tools.js';

/**
 * @import { Point } from './picture.js'
 * @import { Play } from './play.js'
 * @import { Puzzle } from './puzzle.js'
 * @import { Brush } from './tools.js'
 *
 * @typedef {Point & {isFinger: boolean}} Press
 *
 * @typedef {object} Gesture
 * @property {(from: Point, to: Point) => void} move
 * @property {(at: Point) => void} end
 * @property {boolean} [letsScroll] whether a finger that moves on may scroll the page instead
 */

// A hand is never quite still during a click, and a finger even less.
const SLACK_PX = { mouse: 6, finger: 14 };

const hand = byId('hand', HTMLElement);

const cellPixels = () => (board.clientWidth * CELL_SIZE) / (camera?.span ?? Infinity);

/**
 * A quick stroke reports only a few points, so the cells between them are painted too.
 * @param {Brush} brush
 * @param {string} first
 * @returns {Gesture}
 */
function painting(brush, first) {
  preview(brush(puzzle, [first]), 'stroke');
  return {
    move(from, to) {
      const count = Math.ceil((2 * gap(from, to)) / cellPixels());
      const cells = Array.from({ length: count }, (_, i) => {
        const share = (i + 1) / count;
        return cellAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      });
      const crossed = new Set(cells.filter((cell) => cell !== undefined));
      preview(brush(puzzle, [...crossed]), 'stroke');
    },
    end: () => commit(puzzle, 'board'),
  };
}

/**
 * @param {Element | undefined} figure what the hand is seen to hold
 * @param {Point} at
 */
function showHand(figure, { x, y }) {
  if (figure !== undefined && !hand.hasChildNodes()) {
    hand.style.width = `${Math.max(cellPixels(), 32)}px`;
    hand.append(iconOf(figure));
  }
  hand.style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
}

/**
 * @param {Element | undefined} figure
 * @param {(cell: string | undefined) => Puzzle} droppedOn
 * @returns {Gesture}
 */
function carrying(figure, droppedOn) {
  return {
    move(_, to) {
      showHand(figure, to);
      preview(droppedOn(cellAt(to)), 'stroke');
    },
    end: (at) => commit(droppedOn(cellAt(at)), 'board'),
  };
}

/** @param {string} cell */
function figureDrawnOn(cell) {
  const [drawn] = camera?.picture.piecesOn(cell) ?? [];
  const figure = drawn && copyOf(drawn);
  figure?.removeAttribute('transform');
  figure?.classList.remove('pointed');
  return figure;
}

/**
 * A piece that is dragged in a game or a try makes its move when it is dropped.
 * @param {Play} play
 * @param {string} source
 * @returns {Gesture}
 */
function moving(play, source) {
  const figure = figureDrawnOn(source);
  return {
    move(_, to) {
      if (!hand.hasChildNodes()) {
        play.pickUp(source);
      }
      showHand(figure, to);
    },
    end: (at) => play.drop(cellAt(at) ?? source),
  };
}

export const emptyHand = () => hand.replaceChildren();

/** @param {string} cell */
function figureOn(cell) {
  if (camera !== undefined && isMoverOn(puzzle, cell)) {
    return figureOfMover(camera.picture, puzzle);
  }
  return (topmostOn(puzzle, cell) ?? 'pieces') === 'pieces' ? figureDrawnOn(cell) : undefined;
}

/** @type {Gesture} */
export const panning = { move: (from, to) => camera?.move(from, to), end: announceView };

/** @type {Gesture} */
const scrolling = { move() {}, end() {}, letsScroll: true };

/**
 * A press that stays put is a click, and any other is the drag.
 * @param {Press} start
 * @param {() => void} click
 * @param {Gesture} drag
 * @returns {Gesture}
 */
function clickOr(start, click, drag) {
  const slack = start.isFinger ? SLACK_PX.finger : SLACK_PX.mouse;
  let hasLeft = false;
  return {
    letsScroll: drag.letsScroll,
    move(from, to) {
      if (hasLeft || gap(start, to) > slack) {
        drag.move(hasLeft ? from : start, to);
        hasLeft = true;
      }
    },
    end: (at) => (hasLeft ? drag.end(at) : click()),
  };
}

/**
 * @param {Press} start
 * @returns {Gesture}
 */
export function gestureOnBoard(start) {
  const cell = cellAt(start);
  const overEmpty = camera?.canPan ? panning : scrolling;
  if (cell === undefined) {
    return overEmpty;
  }
  const brush = brushFrom(cell);
  if (brush !== undefined) {
    return painting(brush, cell);
  }
  const [before, play] = [puzzle, currentPlay()];
  const click = () => clickOn(cell);
  if (play?.canMove(cell)) {
    return clickOr(start, click, moving(play, cell));
  }
  const drag = play === undefined ? dragFrom(cell) : undefined;
  if (drag !== undefined) {
    return clickOr(start, click, carrying(figureOn(cell), (on) => drag(before, on)));
  }
  // With nothing to drag, even a hasty click of a mouse counts.
  const isIdle = overEmpty === scrolling && !start.isFinger;
  return isIdle ? { move() {}, end: click } : clickOr(start, click, overEmpty);
}

/**
 * A plain click is left to the palette's radio button.
 * @param {Press} start
 * @param {string} letter
 */
export function gestureFromPalette(start, letter) {
  const before = puzzle;
  const drag = carrying(figureOf(letter), (on) => (on ? withPiece(before, letter, on) : before));
  return clickOr(start, () => {}, drag);
}
