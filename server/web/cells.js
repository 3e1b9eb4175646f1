// Lists of cells and pieces, as typed. The page reads only the plain spellings, e4, 5,4 and Ke4.
// keima reads all the others, such as c1:c8, and the page remembers what they meant.

const PLAIN_ENTRY = /^[kqrbnp]??(?:([a-z])(\d+)|(-?\d+),(-?\d+))$/i;
export const MOST_NAMED_FILES = 26;
const SEPARATOR = /[\s;]+|,\s*(?=[a-z])/i;

/** @type {Map<string, string[]>} */
const meanings = new Map();
// A maze has thousands of walls, and each step of a stroke looks at them many times.
const MOST_TEXTS_KEPT = 32;
/** @type {Map<string, string[]>} */
const recentEntries = new Map();
/** @type {WeakMap<string[], Map<string, string>>} */
const entriesByKey = new WeakMap();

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
  let entries = meanings.get(text) ?? recentEntries.get(text);
  if (entries === undefined) {
    entries = isPlain(text) ? wordsOf(text) : [text];
    if (recentEntries.size === MOST_TEXTS_KEPT) {
      recentEntries.clear();
    }
    recentEntries.set(text, entries);
  }
  return entries;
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

/** @param {number} file from 1 to 26 */
export const letterOfFile = (file) => (file + 9).toString(36);

/**
 * 5,4 as e4, and K5,4 as Ke4. A cell that has no name keeps its numbers.
 * @param {string} entry
 */
export function nameOf(entry) {
  return entry.replace(/^([a-z]?)([1-9]\d*),(?=[1-9])/i, (whole, piece, file) =>
    Number(file) > MOST_NAMED_FILES ? whole : piece + letterOfFile(Number(file)),
  );
}

/**
 * @param {string[]} entries
 * @param {string} cell
 */
export function entryOn(entries, cell) {
  const index = entriesByKey.get(entries) ?? new Map(entries.map((each) => [keyOf(each), each]));
  entriesByKey.set(entries, index);
  return index.get(keyOf(cell));
}
