// Lists of cells and pieces, as typed. The page reads only the plain spellings, e4, 5,4 and Ke4.
// keima reads all the others, such as c1:c8, and the page remembers what they meant.

const PLAIN_ENTRY = /^[kqrbnp]??(?:([a-z])(\d+)|(-?\d+),(-?\d+))$/i;
const SEPARATOR = /[\s;]+|,\s*(?=[a-z])/i;

/** @type {Map<string, string[]>} */
const meanings = new Map();

/** @param {string} text */
const wordsOf = (text) => text.split(SEPARATOR).filter((word) => word !== '');

/** @param {string} text */
export const isPlain = (text) => wordsOf(text).every((word) => PLAIN_ENTRY.test(word));

/** @param {string} text */
export const isUnderstood = (text) => meanings.has(text) || isPlain(text);

/**
 * @param {string} text
 * @param {string[]} entries what keima made of it
 */
export function rememberMeaning(text, entries) {
  if (!isPlain(text)) {
    meanings.set(text, entries);
  }
}

/**
 * Text that is not understood yet stays whole, as one entry, so that no edit can lose any of it.
 * @param {string} text
 */
export function entriesOf(text) {
  return isPlain(text) ? wordsOf(text) : (meanings.get(text) ?? [text]);
}

/**
 * File and rank, the same for every plain spelling of a cell and for a piece on it.
 * @param {string} entry
 */
export function keyOf(entry) {
  const [, letter, number, file, rank] = PLAIN_ENTRY.exec(entry) ?? [];
  if (letter !== undefined) {
    return `${parseInt(letter, 36) - 9},${Number(number)}`;
  }
  return file === undefined ? entry : `${Number(file)},${Number(rank)}`;
}

/**
 * @param {string[]} entries
 * @param {string} cell
 */
export function entryOn(entries, cell) {
  const key = keyOf(cell);
  return entries.find((entry) => keyOf(entry) === key);
}
