// The two ways in which the user makes the moves: a game, and trying a puzzle. While one is on, the
// board takes moves in place of edits, and a panel lists them.
import { board, camera } from './board.js';
import { byId, onPress } from './dom.js';
import { withField } from './edits.js';
import { game } from './game.js';
import { isTrying, uses } from './puzzle.js';
import { commit, onChange, puzzle } from './store.js';
import { showHint, trial } from './trial.js';

/**
 * @import { Picture } from './picture.js'
 *
 * @typedef {object} Play
 * @property {string} field the puzzle's, which holds the moves that were made
 * @property {string} caption what to do on the board
 * @property {() => string[]} made the entries of that field
 * @property {() => {number: string, text: string}[]} score those moves, as they are listed
 * @property {(answer: any, signal: AbortSignal) => Promise<void>} learn takes keima's answer
 * @property {() => string | undefined} sentence what to say in place of that answer
 * @property {(picture: Picture) => void} draw adds its marks, which have the class `played`
 * @property {(cell: string) => boolean} canMove whether the piece there may be picked up
 * @property {(cell: string) => void} pickUp
 * @property {(cell: string) => void} click
 */

const list = byId('score', HTMLElement);

/** @returns {Play | undefined} */
export function currentPlay() {
  if (uses(puzzle, 'play')) {
    return game;
  }
  return isTrying(puzzle) ? trial : undefined;
}

/** @param {number} end how many moves to keep, or if negative to take back */
function keepMoves(end) {
  const play = currentPlay();
  if (play !== undefined) {
    commit(withField(puzzle, play.field, play.made().slice(0, end).join(' ')), 'board');
  }
}

const backButtons = [
  onPress('take-back', () => keepMoves(-1)),
  onPress('restart', () => keepMoves(0)),
];
const hintButton = onPress('hint-move', showHint);
const tryButton = onPress('try', () => {
  commit(withField(puzzle, 'try', isTrying(puzzle) ? '' : 'true'), 'load');
});

/** @param {{number: string, text: string}} move */
function itemFor({ number, text }) {
  const item = Object.assign(document.createElement('li'), { textContent: text });
  item.dataset.number = number;
  return item;
}

export function showPlay() {
  const play = currentPlay();
  document.body.classList.toggle('playing', play !== undefined);
  byId('playing', HTMLElement).hidden = play === undefined;
  tryButton.hidden = play !== trial && (!uses(puzzle, 'try') || camera === undefined);
  tryButton.textContent = play === trial ? 'Show the answer' : 'Try it yourself';
  hintButton.hidden = play !== trial;
  backButtons.forEach((button) => (button.disabled = !play?.made().length));
  list.replaceChildren(...(play?.score() ?? []).map(itemFor));
  list.hidden = !list.hasChildNodes();
  list.scrollTop = list.scrollHeight;
}

onChange(showPlay);
board.addEventListener('picture', () => {
  if (camera !== undefined) {
    camera.picture.erase('.played');
    currentPlay()?.draw(camera.picture);
  }
});
