// Files and ranks along the edges of a zoomed view of squares, where the picture's own are cut off.
import { letterOfFile } from './cells.js';
import { newShape } from './dom.js';
import { CELL_SIZE } from './picture.js';

/** @import { Picture, Point } from './picture.js' */

const MOST_LABELS = 20;
const LABELS_PER_SPAN = 45;
const DIGIT_WIDTH = 0.7;

/**
 * The centres of the cells along one axis of the view.
 * @param {number} anyCentre
 * @param {number} start
 * @param {number} span
 */
function centresAlong(anyCentre, start, span) {
  const first = anyCentre + Math.ceil((start - anyCentre) / CELL_SIZE) * CELL_SIZE;
  return Array.from({ length: Math.ceil(span / CELL_SIZE) }, (_, i) => first + i * CELL_SIZE);
}

/**
 * @param {string | number} text
 * @param {Record<string, string | number>} attributes
 */
function label(text, attributes) {
  const shape = newShape('text', attributes);
  shape.textContent = String(text);
  return shape;
}

/**
 * @param {Picture} picture
 * @param {Point} corner the view's top left
 * @param {number} span
 */
export function rulersFor(picture, corner, span) {
  const size = span / LABELS_PER_SPAN;
  const rulers = newShape('g', { class: 'rulers', 'font-size': size, 'stroke-width': size / 4 });
  const every = Math.ceil(span / CELL_SIZE / MOST_LABELS);
  const hasLetters = !picture.cells[0].includes(',');
  const origin = picture.centreOf(picture.cells[0]);
  // A long number needs more room, and must not run over the view's edge.
  const width = DIGIT_WIDTH * size * (String(picture.squareAt(corner)[0]).length + 2);
  const everyFile = Math.max(every, Math.ceil(width / CELL_SIZE));
  const margin = Math.max(2 * size, width / 2);
  for (const x of centresAlong(origin.x, corner.x + margin, span)) {
    const [file, rank] = picture.squareAt({ x, y: origin.y });
    const fits = x + width / 2 <= corner.x + span;
    if (fits && file % everyFile === 0 && picture.has(`${file},${rank}`)) {
      const name = hasLetters ? letterOfFile(file) : file;
      rulers.append(label(name, { x, y: corner.y + span - size / 2 }));
    }
  }
  for (const y of centresAlong(origin.y, corner.y, span - 2 * size)) {
    const [file, rank] = picture.squareAt({ x: origin.x, y });
    if (rank % every === 0 && picture.has(`${file},${rank}`)) {
      rulers.append(label(rank, { x: corner.x + size / 3, y: y + size / 3, class: 'rank' }));
    }
  }
  return rulers;
}
