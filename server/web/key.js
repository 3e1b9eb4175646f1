// The key to the colours on the board. It lists only what the picture has, and each sample is a
// copy of a part of that.
import { board, camera } from './board.js';
import { byId, copyOf, newShape } from './dom.js';
import { puzzle } from './store.js';

/** By the class of a part of the picture. */
const MEANINGS = {
  threatened: 'threatened',
  hanging: 'hanging: no defender',
  check: 'in check',
  pinned: 'pinned',
  attacked: 'attacked',
  next: 'first moves',
  placed: 'keima’s suggestion',
  visited: 'visited stop',
  hinted: 'hint',
};
/** @type {Record<string, string | undefined>} by question, what the cells' shades run between */
const SHADES = { tour: 'from the first cell to the last', map: 'from near to far' };

const list = byId('key', HTMLElement);

/**
 * @param {Element} sample
 * @param {string} meaning
 */
function addEntry(sample, meaning) {
  sample.ariaHidden = 'true';
  list.appendChild(document.createElement('li')).append(sample, meaning);
}

/**
 * @param {Element} part
 * @param {string} meaning
 */
function addCopy(part, meaning) {
  const [sample, frame] = [newShape('svg', {}), newShape('g', {})];
  sample.appendChild(frame).append(copyOf(part));
  addEntry(sample, meaning);
  const { x, y, width, height } = frame.getBBox();
  // The box leaves out an outline, which the margin makes room for.
  sample.setAttribute('viewBox', `${x - 2} ${y - 2} ${width + 4} ${height + 4}`);
}

export function showKey() {
  const overlay = camera?.picture.overlay;
  list.replaceChildren();
  list.hidden = false; // or nothing in it could be measured
  for (const [kind, meaning] of Object.entries(MEANINGS)) {
    const part = overlay?.querySelector(`.${kind}`);
    if (part) {
      addCopy(part, meaning);
    }
  }
  const shades = SHADES[puzzle.question];
  if (shades !== undefined && overlay?.querySelector('.shade')) {
    addEntry(Object.assign(document.createElement('span'), { className: 'shades' }), shades);
  }
  list.hidden = !list.hasChildNodes();
}

// After the other listeners, which draw on the picture.
board.addEventListener('picture', () => queueMicrotask(showKey));
