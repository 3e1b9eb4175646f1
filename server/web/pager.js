// Turns through the ways that an answer lists: shortest paths, placements or covers.
import { byId, onPress } from './dom.js';
import { capitalised, inFigures } from './words.js';

/**
 * @typedef {object} Pages
 * @property {string} noun
 * @property {number} listed
 * @property {string} count how many there are, listed or not
 * @property {(index: number) => void} show
 */

/** @type {Pages | undefined} */
let pages;
let index = 0;

/** @param {number} by how many pages; past either end it goes round */
export function turnPage(by) {
  if (pages === undefined) {
    return;
  }
  const { noun, listed, count, show } = pages;
  index = (index + by + listed) % listed;
  const first = String(listed) === count ? '' : 'the first ';
  byId('page-number', HTMLElement).textContent =
    `${capitalised(noun)} ${inFigures(index + 1)} of ${first}${inFigures(listed)}`;
  show(index);
}

const buttons = {
  Previous: onPress('previous-page', () => turnPage(-1)),
  Next: onPress('next-page', () => turnPage(1)),
};

/** @param {Pages} [next] */
export function showPager(next) {
  pages = next?.listed ? next : undefined;
  index = 0;
  byId('pager', HTMLElement).hidden = pages === undefined;
  for (const [word, button] of Object.entries(buttons)) {
    button.title = button.ariaLabel = `${word} ${next?.noun ?? 'page'}`;
  }
  turnPage(0);
}
