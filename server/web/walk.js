// The move list of a path, trip or tour, and stepping through it on the board.
import { board, camera, reveal } from './board.js';
import { letterOf } from './catalogue.js';
import { entryOn } from './cells.js';
import { byId, isForControl, markCurrent, newButton, onPress } from './dom.js';
import { showPager } from './pager.js';
import { isMoverOn, moverOf, pieceOn } from './puzzle.js';
import { moverOn } from './sketch.js';
import { puzzle } from './store.js';
import { counted } from './words.js';

/**
 * @import { Picture } from './picture.js'
 *
 * @typedef {object} Answer
 * @property {string[] | null} [path]
 * @property {string[] | null} [tour]
 * @property {string[][]} [paths]
 * @property {string[]} [stops]
 * @property {string} [count]
 */

// A tour can have a million moves, so the list shows a stretch, and offers those beside it.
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
  if (answer.stops !== undefined && entryOn(answer.stops, cell) !== undefined) {
    button.append(Object.assign(document.createElement('small'), { textContent: 'stop' }));
  }
  item.append(button);
  return item;
}

/**
 * @param {number} count how many moves lie that way
 * @param {string} way
 * @param {number} first the step with which the list then begins
 */
function itemsForMore(count, way, first) {
  const item = Object.assign(document.createElement('li'), { className: 'wide' });
  const show = () => {
    listFrom(first);
    list.scrollTop = 0;
    list.querySelector('button')?.focus({ preventScroll: true });
  };
  item.append(newButton(`${counted(Math.max(count, 0), `${way} move`)}…`, show));
  return count > 0 ? [item] : [];
}

/** @param {number} wanted the first step to list */
function listFrom(wanted) {
  const first = Math.max(wanted, 0);
  const end = first + MOVES_LISTED;
  const cells = currentWalk().slice(first, end);
  list.replaceChildren(
    ...itemsForMore(first, 'earlier', first - MOVES_LISTED),
    ...cells.map((cell, i) => itemFor(cell, first + i)),
    ...itemsForMore(currentWalk().length - end, 'later', end),
  );
  const longest = Math.max(...cells.map((cell) => cell.length), 0);
  const extras = String(first + cells.length).length + (answer.stops ? 4 : 0);
  list.style.setProperty('--characters', String(longest + extras));
}

function showList() {
  const hadFocus = list.contains(document.activeElement);
  const findButton = () => list.querySelector(`[data-step="${step}"] button`);
  if (findButton() === null) {
    listFrom(step - MOVES_LISTED / 2);
  }
  markCurrent(list, list.querySelectorAll('[data-step] button'), findButton(), hadFocus);
}

/**
 * @param {Picture} picture
 * @param {string[]} walk
 */
function placeMover(picture, walk) {
  picture.overlay.querySelector('.captured')?.classList.remove('captured');
  // A picture of the infinite board may be of a stretch far from the start, and have no piece yet.
  const mover =
    picture.overlay.querySelector('.mover') ??
    picture.overlay.appendChild(moverOn(picture, puzzle, walk[step]));
  if (mover instanceof SVGElement) {
    const drawn = picture.centreOf(mover.dataset.on ?? walk[0]);
    const now = picture.centreOf(walk[step]);
    mover.style.translate = `${now.x - drawn.x}px ${now.y - drawn.y}px`;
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
  picture.tint(lastMove, 'walked last');
  picture.underlay(picture.lineThrough(trail, 'walked trail'));
  // Last of all, so that it passes over the numbers. Moving it again would cut its glide short.
  const mover = picture.overlay.querySelector('.mover');
  if (step > 0 && mover?.nextElementSibling) {
    picture.overlay.append(mover);
  }
  placeMover(picture, walk);
}

/** @param {number} wanted */
function stepTo(wanted) {
  step = Math.max(Math.min(wanted, lastStep()), 0);
  showList();
  showOnBoard();
  if (step in currentWalk()) {
    reveal(currentWalk()[step]);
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

/** @param {number} index of one of the paths */
function turnTo(index) {
  stop();
  pathIndex = index;
  step = 0;
  list.replaceChildren();
  showList();
  showOnBoard();
}

/** @param {Answer} next */
export function showWalk(next) {
  answer = next;
  turnTo(0);
  panel.hidden = lastStep() < 1;
  const { paths = [], count = '' } = next;
  showPager({ noun: 'path', listed: panel.hidden ? 0 : paths.length, count, show: turnTo });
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
const playButton = onPress('play', () => (player === undefined ? play() : stop()));

board.addEventListener('picture', showOnBoard);
addEventListener('keydown', (event) => {
  const action = KEYS[event.key];
  if (action !== undefined && !isForControl(event) && lastStep() > 0) {
    event.preventDefault();
    action();
  }
});
