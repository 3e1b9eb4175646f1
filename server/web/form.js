// The form: a control for each field of the puzzle, offered while the question uses it.
import { CUSTOM, HEX_BOARDS, letterOf, PIECES } from './catalogue.js';
import { byId, newButton } from './dom.js';
import { withField } from './edits.js';
import { puzzleOf, uses, valueOf } from './puzzle.js';
import { QUESTIONS } from './questions.js';
import { commit, commitTyping, onChange, puzzle } from './store.js';
import { capitalised } from './words.js';

/**
 * @import { Puzzle } from './puzzle.js'
 * @typedef {HTMLInputElement | HTMLSelectElement} Control
 */

/** @type {Record<string, string[]>} */
const SUGGESTED_BOARDS = { square: ['5', '8', '10x8', '30', 'infinite'], hex: HEX_BOARDS };

const form = byId('puzzle', HTMLFormElement);
const questionMenu = byId('question', HTMLSelectElement);
const suggestions = byId('boards', HTMLElement);
const controls = /** @type {Control[]} */ ([...form.querySelectorAll('[name]')]);

/** @type {Record<string, Puzzle | undefined>} the last puzzle on each shape of board */
const setAside = {};

/**
 * @param {HTMLSelectElement} menu
 * @param {string} label
 * @param {HTMLOptionElement} option
 */
function addToGroup(menu, label, option) {
  const group =
    menu.querySelector(`optgroup[label="${label}"]`) ??
    menu.appendChild(Object.assign(document.createElement('optgroup'), { label }));
  group.append(option);
}

function fillMenus() {
  for (const [name, { group, title }] of Object.entries(QUESTIONS)) {
    addToGroup(questionMenu, group, new Option(title, name));
  }
  for (const name of PIECES) {
    const option = new Option(name === CUSTOM ? 'Your own…' : capitalised(name), name);
    addToGroup(byId('piece', HTMLSelectElement), letterOf(name) ? 'Chess' : 'Fairy chess', option);
  }
}

/** @param {Control} control */
function isTicked(control) {
  return control instanceof HTMLInputElement && ['checkbox', 'radio'].includes(control.type);
}

/** @param {Control} control */
function showControl(control) {
  const { name, dataset } = control;
  const row = control.closest('label');
  if (row !== null) {
    row.hidden = !uses(puzzle, name) || (dataset.question ?? puzzle.question) !== puzzle.question;
  }
  const text = name === 'from' && valueOf(puzzle, name) === 'any' ? 'any' : puzzle[name];
  if (control instanceof HTMLInputElement && isTicked(control)) {
    control.checked = control.value === text;
  } else if (control.value !== text) {
    control.value = text;
  }
}

export function showForm() {
  for (const option of questionMenu.options) {
    option.disabled = QUESTIONS[option.value].routes[puzzle.shape] === undefined;
  }
  controls.forEach(showControl);
  if (suggestions.dataset.shape !== puzzle.shape) {
    suggestions.dataset.shape = puzzle.shape;
    suggestions.replaceChildren(
      ...SUGGESTED_BOARDS[puzzle.shape].map((name) =>
        newButton(name, () => commit(withField(puzzle, 'board', name), 'form')),
      ),
    );
  }
}

/**
 * Cells of one shape of board mean little on the other, so each has a puzzle of its own.
 * @param {string} shape
 */
function puzzleOn(shape) {
  const { question, piece, betza, anywhere } = puzzle;
  return setAside[shape] ?? puzzleOf({ shape, question, piece, betza, anywhere });
}

/**
 * Marks the field that a problem is about, and no other.
 * @param {string | undefined} field
 * @returns {string | undefined} its label
 */
export function markFaultyField(field) {
  const faulty = controls.find(({ name }) => name === field);
  for (const control of controls) {
    control.ariaInvalid = control === faulty ? 'true' : null;
  }
  faulty?.closest('details')?.setAttribute('open', '');
  return faulty?.closest('label')?.querySelector('span')?.textContent ?? undefined;
}

form.addEventListener('input', ({ target }) => {
  const control = controls.find((each) => each === target);
  if (control === undefined) {
    return;
  }
  const { name, value, type } = control;
  if (name === 'shape') {
    commit(puzzleOn(value), 'form');
  } else if (type === 'text') {
    commitTyping(withField(puzzle, name, value), name);
  } else {
    commit(withField(puzzle, name, control.matches(':checked, select') ? value : ''), 'form');
  }
});
form.addEventListener('submit', (event) => event.preventDefault());

onChange((_, previous) => {
  setAside[previous.shape] = previous;
  showForm();
});
fillMenus();
