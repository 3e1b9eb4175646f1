// The two ways in which the user makes the moves: a game, and trying a puzzle. While one is on, the
// board takes moves in place of edits, and a panel lists them.
import { board, camera } from './board.js';
import { byId, isForControl, markCurrent, newButton, onPress } from './dom.js';
import { withField } from './edits.js';
import { game, stepShown, stepTo } from './game.js';
import { isGame, isTrying, uses } from './puzzle.js';
import { commit, onChange, puzzle } from './store.js';
import { showHint, trial } from './trial.js';

/**
 * @import { Picture } from './picture.js'
 *
 * @typedef {object} Play
 * @property {string} caption what to do on the board
 * @property {() => {number: string, text: string}[]} score the moves made, as they are listed
 * @property {(end: number) => void} keepMoves keeps that many, or if negative takes that many back
 * @property {(answer: any, signal: AbortSignal) => Promise<void>} learn takes keima's answer
 * @property {() => string | undefined} sentence what to say in place of that answer
 * @property {(picture: Picture) => void} draw adds its marks, which have the class `played`
 * @property {(cell: string) => boolean} canMove whether the piece there may be picked up
 * @property {(cell: string) => void} pickUp
 * @property {(cell: string) => void} drop puts down the piece that was picked up
 * @property {(cell: string) => void} click
 */

const list = byId('score', HTMLElement);

/** Whether the last answer had a walk, which could be tried. */
let hasSolution = false;

/** @returns {Play | undefined} */
export function currentPlay() {
  if (isGame(puzzle)) {
    return game;
  }
  return isTrying(puzzle) ? trial : undefined;
}

const backButtons = [
  onPress('take-back', () => currentPlay()?.keepMoves(-1)),
  onPress('restart', () => currentPlay()?.keepMoves(0)),
];
const hintButton = onPress('hint-move', showHint);
const tryButton = onPress('try', () => {
  commit(withField(puzzle, 'try', isTrying(puzzle) ? '' : 'true'), 'load');
});

/** @type {Record<string, () => void>} by key; the buttons beside a game's moves name theirs */
const STEPS = {
  Home: () => stepTo(0),
  ArrowLeft: () => stepTo(stepShown() - 1),
  ArrowRight: () => stepTo(stepShown() + 1),
  End: () => stepTo(Infinity),
};
const stepper = byId('stepper', HTMLElement);
for (const button of stepper.querySelectorAll('button')) {
  button.addEventListener('click', STEPS[button.dataset.key ?? '']);
}
addEventListener('keydown', (event) => {
  if (event.key in STEPS && isGame(puzzle) && !isForControl(event)) {
    event.preventDefault();
    STEPS[event.key]();
  }
});

/**
 * A game's move is a button, which shows the position after it.
 * @param {{number: string, text: string}} move
 * @param {number} index
 */
function itemFor({ number, text }, index) {
  const item = document.createElement('li');
  const entry = isGame(puzzle) ? item.appendChild(newButton('', () => stepTo(index + 1))) : item;
  entry.textContent = text;
  entry.dataset.number = number;
  return item;
}

/** @param {Play | undefined} play */
function showScore(play) {
  const [score, hadFocus] = [play?.score() ?? [], list.contains(document.activeElement)];
  const shown = play === game ? stepShown() : score.length;
  backButtons[0].disabled = shown === 0;
  backButtons[1].disabled = score.length === 0;
  stepper.hidden = play !== game || score.length === 0;
  list.hidden = score.length === 0;
  list.classList.toggle('game', play === game);
  list.replaceChildren(...score.map(itemFor));
  list.scrollTop = shown === 0 ? 0 : list.scrollHeight;
  const buttons = [...list.querySelectorAll('button')];
  markCurrent(list, buttons, buttons[shown - 1], hadFocus);
}

export function showPlay() {
  const play = currentPlay();
  document.body.classList.toggle('playing', play !== undefined);
  byId('playing', HTMLElement).hidden = play !== game && !(play === trial && hasSolution);
  tryButton.hidden = play !== trial && !isTriable();
  tryButton.textContent = play === trial ? 'Show the answer' : 'Try it yourself';
  hintButton.hidden = play !== trial;
  showScore(play);
}

const isTriable = () => hasSolution && uses(puzzle, 'try') && camera !== undefined;

/**
 * Shows the panel for a new answer.
 * @param {boolean} hasWalk whether that has a walk of one move or more
 * @returns {boolean} whether the puzzle can be tried
 */
export function offerTry(hasWalk) {
  hasSolution = hasWalk;
  showPlay();
  return isTriable();
}

onChange(showPlay);
board.addEventListener('score', showPlay);
board.addEventListener('picture', () => {
  if (camera !== undefined) {
    camera.picture.erase('.played');
    currentPlay()?.draw(camera.picture);
  }
});
