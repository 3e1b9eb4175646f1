// Mouse, pen and fingers. Cells are found by position and the pointer is captured by an element
// that stays, so no press is lost when a new picture arrives in the middle of it.
import { announceView, board, camera, cellAt } from './board.js';
import { pointAt } from './cursor.js';
import { emptyHand, gestureFromPalette, gestureOnBoard, panning } from './gestures.js';
import { gap } from './picture.js';
import { preview, puzzle } from './store.js';
import { palette } from './tools.js';

/**
 * @import { Gesture, Press } from './gestures.js'
 * @import { Point } from './picture.js'
 */

const WHEEL_PX_PER_DOUBLING = 300;

/** @type {Map<number, Point>} */
const pressed = new Map();
/** @type {Gesture} */
let gesture = panning;
let puzzleAtPress = puzzle;

/** @param {MouseEvent} event */
const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

/** @type {(a: Point, b: Point) => Point} */
const midway = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

function abandonGesture() {
  gesture = panning;
  emptyHand();
  preview(puzzleAtPress, 'board');
}

/**
 * @param {PointerEvent} event
 * @param {(start: Press) => Gesture} begin
 */
function press(event, begin) {
  if (event.isPrimary) {
    pressed.clear();
    puzzleAtPress = puzzle;
    gesture = begin({ ...pointOf(event), isFinger: event.pointerType !== 'mouse' });
  } else {
    abandonGesture(); // a second finger makes it a pinch
  }
  pressed.set(event.pointerId, pointOf(event));
}

board.addEventListener('pointerdown', (event) => {
  if (event.button === 2) {
    return;
  }
  // After a click, the arrow keys should step through the moves, not work a control or the cursor.
  if (document.activeElement instanceof HTMLElement) {
    document.activeElement.blur();
  }
  board.setPointerCapture(event.pointerId);
  pointAt(cellAt(pointOf(event)));
  press(event, event.button === 0 ? gestureOnBoard : () => panning);
});

// The style sheet lets a finger scroll the page, unless its gesture needs it. That has just begun.
board.addEventListener(
  'touchstart',
  (event) => {
    if (!gesture.letsScroll && event.cancelable) {
      event.preventDefault();
    }
  },
  { passive: false },
);

// A mouse would give the board the focus. A tap would end in a click on whatever it has opened.
board.addEventListener('mousedown', (event) => event.preventDefault());
board.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());

palette.addEventListener('pointerdown', (event) => {
  const { target } = event;
  if (target instanceof HTMLInputElement && !target.disabled && event.button === 0) {
    press(event, (start) => gestureFromPalette(start, target.value));
  }
});

addEventListener('pointermove', (event) => {
  const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
  if (from === undefined) {
    return;
  }
  pressed.set(event.pointerId, to);
  const other = [...pressed.values()].find((point) => point !== to);
  if (other === undefined) {
    gesture.move(from, to);
  } else {
    camera?.move(midway(from, other), midway(to, other), gap(to, other) / gap(from, other) || 1);
  }
});

addEventListener('pointerup', (event) => {
  if (pressed.delete(event.pointerId)) {
    emptyHand();
    gesture.end(pointOf(event));
  }
});

addEventListener('pointercancel', (event) => {
  if (pressed.delete(event.pointerId)) {
    abandonGesture();
  }
});

board.addEventListener('pointermove', (event) => pointAt(cellAt(pointOf(event))));
board.addEventListener('pointerleave', () => pointAt(undefined));

// Over a small board the wheel scrolls the page. A touchpad's pinch comes as Ctrl and the wheel.
board.addEventListener(
  'wheel',
  (event) => {
    if (camera !== undefined && (camera.isLarge || event.ctrlKey)) {
      event.preventDefault();
      camera.move(pointOf(event), pointOf(event), 2 ** (-event.deltaY / WHEEL_PX_PER_DOUBLING));
      announceView();
    }
  },
  { passive: false },
);
