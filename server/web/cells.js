// Just enough reading of typed cells to match them with clicked ones. The server judges the rest.

const WRITTEN_CELL = /[a-z]\s*\d+|-?\d+[\s,]+-?\d+/gi;

/**
 * The same for every spelling of a cell: E4, e4 and 5,4.
 * @param {string} cell
 */
export function cellKey(cell) {
  const numbers = (cell.match(/-?\d+/g) ?? []).map(Number);
  const file = parseInt(cell[0], 36) - 9;
  return (numbers.length === 1 ? [file, ...numbers] : numbers).join();
}

/**
 * @param {string} list
 * @returns {string[]}
 */
export function cellsIn(list) {
  return list.match(WRITTEN_CELL) ?? [];
}

/**
 * The list without the cell if it held it, and else with it.
 * @param {string} list
 * @param {string} cell
 */
export function toggled(list, cell) {
  const cells = cellsIn(list);
  const others = cells.filter((each) => cellKey(each) !== cellKey(cell));
  return (others.length < cells.length ? others : [...cells, cell]).join(' ');
}
