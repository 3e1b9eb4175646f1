// Takes whatever lies off the board out of a puzzle, and nothing else.
import { ask } from './api.js';
import { entriesOf, isPlain, keyOf, MOST_NAMED_FILES, nameOf } from './cells.js';
import { withField } from './edits.js';
import { callForPosition, MARKERS, OBSTACLES, valueOf } from './puzzle.js';

/** @import { Puzzle } from './puzzle.js' */

/**
 * @param {string} route
 * @param {Record<string, string>} parameters
 */
const answerTo = async (route, parameters) => JSON.parse((await ask({ route, parameters })).body);

/**
 * The picture cannot say which cells a board has, since a large board has none.
 * @param {Puzzle} puzzle
 * @returns {Promise<{has: (entry: string) => boolean, hasNames: boolean}>}
 */
async function boardOf(puzzle) {
  const { route, parameters } = callForPosition(puzzle);
  if (puzzle.shape === 'hex') {
    /** @type {{cells: {cell: string}[]}} */
    const { cells } = await answerTo('hex/cells', parameters);
    const keys = new Set(cells.map(({ cell }) => keyOf(cell)));
    return { has: (entry) => keys.has(keyOf(entry)), hasNames: true };
  }
  const sides = (await answerTo(route, parameters)).board.split('x').map(Number);
  /** @type {(at: string, axis: number) => boolean} */
  const fits = (at, axis) => Number(at) >= 1 && Number(at) <= sides[axis];
  const hasNames = sides[0] <= MOST_NAMED_FILES;
  return { has: (entry) => keyOf(entry).split(',').every(fits), hasNames };
}

/**
 * What a field's text means on the infinite board, where nothing is off the board.
 * @param {string} field
 * @param {string} text
 * @returns {Promise<string[] | undefined>} none if it cannot be read there
 */
async function entriesAnywhere(field, text) {
  if (OBSTACLES.includes(field)) {
    return (await answerTo('square/position', { board: 'infinite', [field]: text }))[field];
  }
  // A position sorts its cells, but a trip gives back its stops in order.
  const trip = { board: 'infinite', stops: text, ordered: 'true', revisit: 'true' };
  return (await answerTo('queen/trip', trip)).stops;
}

/** @param {Puzzle} puzzle */
export async function tidied(puzzle) {
  const { has, hasNames } = await boardOf(puzzle);
  let next = puzzle;
  for (const field of [...MARKERS, ...OBSTACLES]) {
    const text = valueOf(puzzle, field);
    const entries = isPlain(text) ? entriesOf(text) : await entriesAnywhere(field, text);
    if (entries !== undefined && !entries.every(has)) {
      const kept = entries.filter(has);
      const spelled = hasNames && !isPlain(text) ? kept.map(nameOf) : kept;
      next = withField(next, field, spelled.join(' '));
    }
  }
  return next;
}
