// The form is the puzzle's only state. The address and the call are both read off it.
import { queryOf } from './api.js';
import { toggled } from './cells.js';
import { byId } from './dom.js';
import { QUESTIONS } from './questions.js';

/** @import { Shape } from './questions.js' */

/** @type {Record<Shape, Record<string, string>>} */
const OPENING_VALUES = {
  square: { board: '8', from: 'b1', to: 'g7', cell: 'e4', stops: 'b1 c6 g7 g2' },
  hex: { board: '6', from: 'b2', to: 'i7', cell: 'f6', stops: 'b2 d8 i7 h2' },
};
const SIZE_HINTS = { square: 'Such as 8, 12x5 or infinite', hex: 'A side from 2 to 13' };
const LISTS = ['stops', 'blocked'];

export const form = byId('puzzle', HTMLFormElement);
const questionMenu = byId('question', HTMLSelectElement);
const pieceMenu = byId('piece', HTMLSelectElement);
const inputs = [...form.querySelectorAll('input')];
const tools = [...byId('tools', HTMLElement).querySelectorAll('input')];

for (const [name, { title }] of Object.entries(QUESTIONS)) {
  questionMenu.add(new Option(title, name));
}

/** @returns {Shape} */
const chosenShape = () => (new FormData(form).get('shape') === 'hex' ? 'hex' : 'square');

/** @param {string} id */
function isInUse(id) {
  const { controls } = QUESTIONS[questionMenu.value];
  const isKnight = !controls.includes('piece') || pieceMenu.value === 'knight';
  return controls.includes(id) && (id !== 'leap' || (isKnight && chosenShape() === 'square'));
}

/**
 * A disabled control keeps its value for later, but stays out of the form's data.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {HTMLElement | null} wrapper
 * @param {boolean} offered
 */
function offer(control, wrapper, offered) {
  if (wrapper !== null) {
    control.disabled = !offered;
    wrapper.hidden = !offered;
  }
}

/** Offers only what suits the chosen board, question and piece. */
export function arrangeForm() {
  const shape = chosenShape();
  for (const option of questionMenu.options) {
    option.disabled = !(shape in QUESTIONS[option.value].routes);
  }
  if (questionMenu.selectedOptions[0].disabled) {
    questionMenu.selectedIndex = 0;
  }
  byId('size-hint', HTMLElement).textContent = SIZE_HINTS[shape];
  for (const control of [pieceMenu, ...inputs]) {
    offer(control, control.closest('[data-optional]'), isInUse(control.id));
  }
  for (const tool of tools) {
    offer(tool, tool.parentElement, isInUse(tool.value));
  }
  const offered = tools.filter((tool) => !tool.disabled);
  if (!offered.some((tool) => tool.checked)) {
    offered[0].checked = true;
  }
}

/**
 * Cells of one kind of board mean little on the other, so each kind starts afresh.
 * @param {Record<string, string>} given
 */
export function resetFields(given = {}) {
  const values = { ...OPENING_VALUES[chosenShape()], ...given };
  for (const input of inputs.filter(({ type }) => type === 'text')) {
    input.value = values[input.name] ?? '';
  }
}

/** @param {string} hash as addressOfPuzzle() makes it; what it lacks gets its opening value */
export function loadPuzzle(hash) {
  const given = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  form.reset();
  for (const input of inputs.filter(({ type }) => type !== 'text')) {
    input.checked ||= input.value === given[input.name];
  }
  for (const menu of [questionMenu, pieceMenu]) {
    menu.value = given[menu.name];
    menu.selectedIndex = Math.max(menu.selectedIndex, 0);
  }
  resetFields(given);
  arrangeForm();
}

/** @param {(name: string) => boolean} keepsEmpty */
function formValues(keepsEmpty) {
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  return /** @type {Record<string, string>} */ (
    Object.fromEntries(entries.filter(([name, value]) => value !== '' || keepsEmpty(name)))
  );
}

/** A fragment rather than a query, since it may outgrow a request line. */
export function addressOfPuzzle() {
  return `#${queryOf(formValues((name) => name in OPENING_VALUES[chosenShape()]))}`;
}

export function readPuzzle() {
  const { shape, question: name, piece, ...parameters } = formValues(() => false);
  const question = QUESTIONS[name];
  const route = String(question.routes[/** @type {Shape} */ (shape)]).replace('{piece}', piece);
  return { shape, question, call: { route, parameters } };
}

/**
 * Puts a cell in the field that the chosen tool stands for.
 * @param {string} cell
 */
export function placeCell(cell) {
  const id = tools.find((tool) => tool.checked)?.value ?? 'from';
  const field = byId(id, HTMLInputElement);
  field.value = LISTS.includes(id) ? toggled(field.value, cell) : cell;
}

/** @param {string | undefined} parameter */
export function markFaultyField(parameter) {
  for (const input of inputs) {
    input.ariaInvalid = input.name === parameter ? 'true' : null;
  }
}
