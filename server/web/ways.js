// Stepping through the placements or covers of an answer. keima draws the first, and the page
// moves its added pieces to the cells of any other.
import { board, camera } from './board.js';
import { byId, copyOf, isForControl } from './dom.js';
import { showPager, turnPage } from './pager.js';
import { listed } from './words.js';

const MOST_NAMED = 40;

const names = byId('way', HTMLElement);

/** @type {string[][]} */
let ways = [];
let index = 0;

function showOnBoard() {
  const picture = camera?.picture;
  const drawn = picture?.overlay.querySelector('.piece.added');
  if (picture === undefined || !drawn || !(index in ways)) {
    return;
  }
  picture.erase('.added, .placed');
  picture.underlay(...ways[index].map((cell) => picture.shapeOf(cell, 'placed', 0.9)));
  picture.overlay.append(...ways[index].map((cell) => picture.stand(copyOf(drawn), cell)));
}

/** @param {{placements?: string[][], covers?: string[][], count?: string}} answer */
export function showWays({ placements, covers, count = '' }) {
  ways = placements ?? covers ?? [];
  const show = (/** @type {number} */ wanted) => {
    index = wanted;
    names.textContent = ways[index]?.length ? `On ${listed(ways[index], MOST_NAMED)}.` : '';
    showOnBoard();
  };
  show(0);
  if (ways.length > 1) {
    showPager({ noun: 'way', listed: ways.length, count, show });
  }
}

/** @type {Record<string, number | undefined>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1 };

board.addEventListener('picture', showOnBoard);
addEventListener('keydown', (event) => {
  const by = KEYS[event.key];
  if (by !== undefined && ways.length > 1 && !isForControl(event)) {
    event.preventDefault();
    turnPage(by);
  }
});
