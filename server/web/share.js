// Taking a puzzle away: its link, its FEN, the call behind it, and its picture as a file.
import { ask } from './api.js';
import { camera } from './board.js';
import { letterOfFigure } from './catalogue.js';
import { byId, copyOf, onPress, parseSvg } from './dom.js';
import { fenOfGame } from './game.js';
import { addressOf, callForPosition, isGame, isTrying, valueOf } from './puzzle.js';
import { say } from './report.js';
import { onChange, puzzle } from './store.js';
import { inTurn } from './waiting.js';

/** @import { Picture } from './picture.js' */

/** What the page's style sheet may set on the board. A file has to carry it as attributes. */
const STYLES = [
  'fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-dasharray', 'opacity', 'visibility',
  'font-size',
];
const PNG = { scale: 2, longestSide: 4096 };

const link = byId('link', HTMLElement);
/** @type {Map<HTMLElement, string | null>} the labels of buttons that say how copying went */
const pressed = new Map();

function restoreLabels() {
  pressed.forEach((label, button) => (button.textContent = label));
  pressed.clear();
}

/**
 * @param {HTMLElement} button the one that was pressed
 * @param {string} text
 * @param {HTMLElement} place where the text is shown if it cannot be copied
 */
async function copyText(button, text, place = link) {
  restoreLabels();
  pressed.set(button, button.textContent);
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = 'Copied';
  } catch {
    // Browsers keep the clipboard from pages that come by plain HTTP from another machine.
    Object.assign(place, { textContent: text, hidden: false });
    getSelection()?.selectAllChildren(place);
    button.textContent = 'Now copy it';
  }
}

/**
 * A copy of a part of the picture, which looks the same without the page's style sheet.
 * @param {Element} part
 * @param {CSSStyleDeclaration} inherited
 */
function selfContained(part, inherited) {
  const [copy, style] = [copyOf(part), getComputedStyle(part)];
  for (const name of STYLES) {
    const value = style.getPropertyValue(name);
    if (copy.hasAttribute(name) || value !== inherited.getPropertyValue(name)) {
      copy.setAttribute(name, value);
    }
  }
  if (copy instanceof SVGElement && copy.style.translate !== '') {
    const shift = copy.style.translate.replaceAll('px', '');
    copy.setAttribute('transform', `translate(${shift}) ${copy.getAttribute('transform')}`);
  }
  copy.removeAttribute('style');
  return copy;
}

/**
 * keima's whole diagram, with what the page now shows on it, such as the way that was turned to.
 * @param {Picture} picture
 */
function svgOf({ text, overlay }) {
  const [svg, inherited] = [parseSvg(text), getComputedStyle(overlay)];
  const parts = svg.querySelector('.overlay');
  parts?.replaceChildren();
  for (const part of overlay.children) {
    parts?.append(selfContained(part, inherited));
  }
  return new XMLSerializer().serializeToString(svg);
}

/**
 * @param {string} svg
 * @returns {Promise<Blob | null>}
 */
async function pngOf(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(PNG.scale, PNG.longestSide / Math.max(image.width, image.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** The address of the last file, which must live until the browser has saved it. */
let saved = '';

/**
 * @param {string} extension
 * @param {(svg: string) => Promise<Blob | null>} convert
 */
async function save(extension, convert) {
  const download = `keima-${puzzle.question}.${extension}`;
  const file = camera && (await convert(svgOf(camera.picture)));
  if (file) {
    URL.revokeObjectURL(saved);
    saved = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href: saved, download }).click();
  }
}

const saveButtons = [
  onPress('save-svg', () => save('svg', async (svg) => new Blob([svg], { type: 'image/svg+xml' }))),
  onPress('save-png', () => save('png', pngOf)),
];

/**
 * The board with its walls and the pieces on show, but for those that keima only suggests.
 * @param {AbortSignal} signal
 * @returns {Promise<string | undefined>} none if FEN cannot write this board
 */
async function fenOfSetup(signal) {
  const own = camera?.picture.standing.filter(([, figure]) => !figure.matches('.added'));
  const entries = own?.flatMap(([cell, figure]) => letterOfFigure(figure)?.concat(cell) ?? []);
  const setup = { ...puzzle, pieces: entries?.join(' ') ?? puzzle.pieces };
  return JSON.parse((await ask(callForPosition(setup, 'pieces', 'blocked'), signal)).body).fen;
}

/**
 * @param {string} id of a button
 * @param {() => Record<string, string>} changes the fields in which its link is not the puzzle's
 */
function onCopyLink(id, changes) {
  const address = () => new URL(addressOf({ ...puzzle, ...changes() }), location.href).href;
  const button = onPress(id, () => copyText(button, address()));
  return button;
}

// Moves that were tried would give the solution away, so they go only where that is asked for.
onCopyLink('copy-link', () => ({ tried: '' }));
const movesButton = onCopyLink('copy-moves', () => ({}));
const puzzleButton = onCopyLink('copy-puzzle', () => ({ try: 'true', tried: '' }));
const fenButton = onPress('copy-fen', () =>
  inTurn(async (signal) => {
    const fen = isGame(puzzle) ? fenOfGame() : await fenOfSetup(signal);
    await (fen ? copyText(fenButton, fen) : say('problem', 'This board has no FEN.'));
  }),
);
const curl = byId('curl', HTMLElement);
const curlButton = onPress('copy', () => copyText(curlButton, curl.textContent, curl));

/** @param {boolean} isTriable whether the puzzle can be tried */
export function showSharing(isTriable) {
  saveButtons.forEach((button) => (button.disabled = camera === undefined));
  movesButton.hidden = valueOf(puzzle, 'tried') === '';
  puzzleButton.hidden = !isTriable || isTrying(puzzle);
  fenButton.hidden = !isGame(puzzle) && valueOf(puzzle, 'pieces') === '';
}

onChange(() => {
  link.hidden = true;
  restoreLabels();
});
