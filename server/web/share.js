// Taking a puzzle away: its link, the call behind it, and its picture as a file.
import { camera } from './board.js';
import { byId, copyOf, onPress, parseSvg } from './dom.js';
import { addressOf } from './puzzle.js';
import { onChange, puzzle } from './store.js';

/** @import { Picture } from './picture.js' */

/** What the page's style sheet may set on the board. A file has to carry it as attributes. */
const STYLES = [
  'fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-dasharray', 'opacity', 'visibility',
  'font-size',
];
const PNG = { scale: 2, longestSide: 4096 };

/**
 * @param {string} id of a button
 * @param {() => HTMLElement} source gives the element whose text it copies
 */
function onCopy(id, source) {
  const button = onPress(id, async () => {
    const element = source();
    try {
      await navigator.clipboard.writeText(element.textContent);
      button.textContent = 'Copied';
    } catch {
      // Browsers keep the clipboard from pages that come by plain HTTP from another machine.
      element.hidden = false;
      getSelection()?.selectAllChildren(element);
      button.textContent = 'Now copy it';
    }
  });
  const label = button.textContent;
  onChange(() => (button.textContent = label));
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

export function showSharing() {
  saveButtons.forEach((button) => (button.disabled = camera === undefined));
}

const link = byId('link', HTMLElement);
onChange(() => (link.hidden = true));
onCopy('copy', () => byId('curl', HTMLElement));
onCopy('copy-link', () => {
  link.textContent = new URL(addressOf(puzzle), location.href).href;
  return link;
});
