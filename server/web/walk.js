// The move list of a path, trip or tour, and stepping through it on the board.
import { announceView, board, camera } from './board.js';
import { letterOf } from './catalogue.js';
import { byId, isForControl, newButton, onPress } from './dom.js';
import { isMoverOn, moverOf, pieceOn } from './puzzle.js';
import { puzzle } from './store.js';
import { inFigures } from './words.js';

/**
 * @import { Picture } from './picture.js'
 *
 * @typedef {object} Answer
 * @property {string[] | null} [path]
 * @property {string[] | null} [tour]
 * @property {string[][]} [paths]
 * @property {string} [count]
 */

// A tour can have a million moves, so the list shows the stretch around the current one.
const MOVES_LISTED = 200;
const LONGEST_TRAIL = 100;
const PLAY = { wholeMs: 20000, slowestMs: 600, quickestMs: 50 };

const panel = byId('walk', HTMLElement);
const list = byId('moves', HTMLElement);

/** @type {Answer} */
let answer = {};
let pathIndex = 0;
let step = 0;
/** @type {number | undefined} */
let player;

const currentWalk = () => answer.paths?.[pathIndex] ?? answer.path ?? answer.tour ?? [];
const lastStep = () => currentWalk().length - 1;

/**
 * As in a score sheet: Nf3, or Nxe5 for a capture.
 * @param {string} cell
 */
function written(cell) {
  const kind = moverOf(puzzle).kind;
  const letter = kind === 'pawn' || cell.includes(',') ? '' : (letterOf(kind) ?? '');
  const captures = pieceOn(puzzle, cell) !== undefined && !isMoverOn(puzzle, cell);
  return `${letter}${captures ? 'x' : ''}${cell}`;
}

/**
 * @param {string} cell
 * @param {number} index
 */
function itemFor(cell, index) {
  const button = newButton(index === 0 ? cell : written(cell), () => stepByHand(index));
  // As in the diagram, a tour numbers its cells and a path its moves.
  const number = answer.tour ? index + 1 : index;
  button.dataset.number = number === 0 ? 'from' : `${number}.`;
  const item = document.createElement('li');
  item.dataset.step = String(index);
  item.append(button);
  return item;
}

function showList() {
  const hadFocus = list.contains(document.activeElement);
  const findButton = () => list.querySelector(`[data-step="${step}"] button`);
  if (findButton() === null || list.lastElementChild?.contains(findButton())) {
    const first = Math.max(step - MOVES_LISTED / 2, 0);
    const cells = currentWalk().slice(first, first + MOVES_LISTED);
    list.replaceChildren(...cells.map((cell, i) => itemFor(cell, first + i)));
  }
  const current = findButton();
  for (const button of list.querySelectorAll('button')) {
    button.ariaCurrent = button === current ? 'step' : null;
    button.tabIndex = button === current ? 0 : -1;
  }
  if (current instanceof HTMLElement) {
    list.scrollTop = current.offsetTop - list.clientHeight / 2;
    if (hadFocus) {
      current.focus({ preventScroll: true });
    }
  }
}

/**
 * @param {Picture} picture
 * @param {string[]} walk
 */
function placeMover(picture, walk) {
  picture.overlay.querySelector('.captured')?.classList.remove('captured');
  const mover = picture.overlay.querySelector('.mover');
  if (mover instanceof SVGElement && picture.has(walk[0]) && picture.has(walk[step])) {
    const [start, now] = [picture.centreOf(walk[0]), picture.centreOf(walk[step])];
    mover.style.translate = `${now.x - start.x}px ${now.y - start.y}px`;
    picture.piecesOn(walk[step]).find((piece) => piece !== mover)?.classList.add('captured');
  }
}

function showOnBoard() {
  const picture = camera?.picture;
  const walk = currentWalk();
  picture?.erase('.walked');
  board.classList.toggle('stepping', step > 0);
  board.classList.toggle('paging', puzzle.question === 'paths');
  if (picture === undefined || walk.length < 2) {
    return;
  }
  const lastMove = step === 0 ? [] : walk.slice(step - 1, step + 1);
  const recent = walk.slice(Math.max(step - LONGEST_TRAIL, 0), step + 1);
  // Among all the shortest paths, the trail first picks out the whole of this one.
  const trail = answer.paths && step === 0 ? walk : recent;
  const shapes = [
    ...lastMove.filter((on) => picture.has(on)).map((on) => picture.shapeOf(on, 'walked last')),
    picture.lineThrough(trail, 'walked trail'),
  ];
  picture.overlay.querySelector('.piece, .step')?.before(...shapes);
  // Last of all, so that it passes over the numbers. Moving it again would cut its glide short.
  const mover = picture.overlay.querySelector('.mover');
  if (step > 0 && mover?.nextElementSibling) {
    picture.overlay.append(mover);
  }
  placeMover(picture, walk);
}

function showPager() {
  const listed = answer.paths?.length ?? 0;
  const first = String(listed) === answer.count ? '' : 'the first ';
  byId('pager', HTMLElement).hidden = listed === 0;
  byId('path-number', HTMLElement).textContent =
    `Path ${inFigures(pathIndex + 1)} of ${first}${inFigures(listed)}`;
}

/** @param {number} wanted */
function stepTo(wanted) {
  step = Math.max(Math.min(wanted, lastStep()), 0);
  showList();
  showOnBoard();
  const cell = currentWalk()[step];
  if (camera?.canPan && cell !== undefined && camera.picture.has(cell)) {
    camera.reveal(cell);
    announceView();
  }
}

function stop() {
  clearInterval(player);
  player = undefined;
  playButton.ariaLabel = 'Play';
}

function play() {
  const interval = Math.max(Math.min(PLAY.wholeMs / lastStep(), PLAY.slowestMs), PLAY.quickestMs);
  const advance = () => {
    stepTo(step + 1);
    if (step === lastStep()) {
      stop();
    }
  };
  player = setInterval(advance, interval);
  playButton.ariaLabel = 'Pause';
  if (step === lastStep()) {
    stepTo(0);
  } else {
    advance();
  }
}

/** @param {number} wanted */
function stepByHand(wanted) {
  stop();
  stepTo(wanted);
}

/** @param {number} index of one of the paths; past either end it goes round */
function turnTo(index) {
  const count = answer.paths?.length || 1;
  stop();
  pathIndex = (index + count) % count;
  step = 0;
  list.replaceChildren();
  showPager();
  showList();
  showOnBoard();
}

/** @param {Answer} next */
export function showWalk(next) {
  answer = next;
  turnTo(0);
  panel.hidden = lastStep() < 1;
}

/** Leaves the old moves in sight but out of use, until new ones come. */
export function freezeWalk() {
  stop();
  answer = {};
  step = 0;
  showOnBoard();
}

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  Home: () => stepByHand(0),
  ArrowLeft: () => stepByHand(step - 1),
  ArrowRight: () => stepByHand(step + 1),
  End: () => stepByHand(lastStep()),
};

onPress('first-move', () => stepByHand(0));
onPress('previous-move', () => stepByHand(step - 1));
onPress('next-move', () => stepByHand(step + 1));
onPress('last-move', () => stepByHand(lastStep()));
onPress('previous-path', () => turnTo(pathIndex - 1));
onPress('next-path', () => turnTo(pathIndex + 1));
const playButton = onPress('play', () => (player === undefined ? play() : stop()));

board.addEventListener('picture', showOnBoard);
addEventListener('keydown', (event) => {
  const action = KEYS[event.key];
  const isTaken = event.defaultPrevented || event.altKey || event.metaKey || isForControl(event);
  if (action !== undefined && !isTaken && lastStep() > 0) {
    event.preventDefault();
    action();
  }
});
