// Numbers and lists, as a sentence has them.

export const MOST_NAMED = 12;
const MOST_DIGITS = 24;
const conjunction = new Intl.ListFormat('en-GB');

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number | string} count a string if it may outgrow a number */
export function inFigures(count) {
  const digits = String(count);
  if (digits.length > MOST_DIGITS) {
    return `about ${digits[0]}.${digits.slice(1, 3)} × 10^${digits.length - 1}`;
  }
  return BigInt(digits).toLocaleString('en');
}

/**
 * @param {number | string} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${inFigures(count)} ${noun}${String(count) === '1' ? '' : 's'}`;
}

/**
 * A cell in numbers gets brackets, to keep its comma apart from the sentence's.
 * @param {string} cell
 */
export const named = (cell) => (cell.includes(',') ? `(${cell})` : cell);

/**
 * @param {string[]} cells
 * @param {number} most how many of them to name
 */
export function listed(cells, most = MOST_NAMED) {
  if (cells.length <= most) {
    return conjunction.format(cells.map(named));
  }
  const first = cells.slice(0, most - 2).map(named);
  return conjunction.format([...first, `${inFigures(cells.length - first.length)} more`]);
}
