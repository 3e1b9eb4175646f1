// The board's place in the page. Pictures come and go, while it keeps the view and the events.
import { Camera } from './camera.js';
import { byId, onPress } from './dom.js';
import { Picture } from './picture.js';
import { isInfinite, valueOf } from './puzzle.js';

/**
 * @import { Point } from './picture.js'
 * @import { Puzzle } from './puzzle.js'
 */

export const ZOOM_STEP = 1.5;

/**
 * Fires `picture` when that has been redrawn, `view` when the user has moved the view, and `score`
 * when a game has a move that is not in the puzzle yet.
 */
export const board = byId('board', HTMLElement);
const note = byId('no-picture', HTMLElement);

/** @type {Camera | undefined} none while there is no picture */
export let camera;
/** What the camera looks at. It keeps its place for as long as this stays the same. */
let scene = '';

/** @param {Puzzle} puzzle */
const sceneOf = (puzzle) => [puzzle.shape, valueOf(puzzle, 'board'), puzzle.orientation].join();

/** @param {Picture} picture */
const mount = (picture) => board.replaceChildren(picture.svg);

/**
 * @param {string} svg
 * @param {Puzzle} puzzle
 */
export function showPicture(svg, puzzle) {
  const picture = new Picture(svg);
  note.hidden = true;
  if (camera !== undefined && scene === sceneOf(puzzle)) {
    camera.turnTo(picture, mount);
  } else {
    mount(picture);
    camera = new Camera(picture, isInfinite(puzzle));
  }
  scene = sceneOf(puzzle);
  return picture;
}

export function showNoPicture() {
  camera = undefined;
  board.replaceChildren();
  note.hidden = false;
}

/** Makes the next picture open whole. */
export function forgetView() {
  scene = '';
}

/**
 * The cells that a picture of the infinite board must include to fill the view.
 * @param {Puzzle} puzzle
 */
export function cornersInView(puzzle) {
  return camera?.isInfinite && scene === sceneOf(puzzle) ? camera.corners : [];
}

/** @param {Point} onScreen */
export const cellAt = (onScreen) => camera?.cellAt(onScreen);

export const announceView = () => board.dispatchEvent(new Event('view'));

export const announcePicture = () => board.dispatchEvent(new Event('picture'));

/**
 * Brings a cell into view, also one that the picture of the infinite board does not have yet.
 * @param {string} cell
 */
export function reveal(cell) {
  if (camera?.canPan && (camera.isInfinite || camera.picture.has(cell))) {
    camera.reveal(cell);
    announceView();
  }
}

/** @param {number} factor */
export function zoom(factor) {
  camera?.zoom(factor);
  announceView();
}

onPress('zoom-in', () => zoom(ZOOM_STEP));
onPress('zoom-out', () => zoom(1 / ZOOM_STEP));
