// The form: a control for each field of the puzzle, offered while the question uses it.
import { CUSTOM, HEX_BOARDS, letterOf, PIECES } from './catalogue.js';
import { byId, newButton } from './dom.js';
import { withField, withTyped } from './edits.js';
import { leaveGame } from './game.js';
import { isGame, puzzleOf, uses, valueOf } from './puzzle.js';
import { isOffered, MENU } from './questions.js';
import { commit, commitInRun, endRun, onChange, puzzle } from './store.js';
import { capitalised } from './words.js';

/**
 * @import { Puzzle } from './puzzle.js'
 * @typedef {HTMLInputElement | HTMLSelectElement} Control
 */

/** @type {Record<string, string[]>} */
const SUGGESTED_BOARDS = { square: ['5', '8', '10x8', '30', 'infinite'], hex: HEX_BOARDS };

/** @type {Record<string, string | undefined>} for the menu, where a name alone says little */
const PIECE_TITLES = {
  wazir: 'Wazir: one step, as in a maze',
  ferz: 'Ferz: one diagonal step',
  camel: 'Camel: a (1,3) leap',
  zebra: 'Zebra: a (2,3) leap',
  nightrider: 'Nightrider: knight’s leaps in a line',
  archbishop: 'Archbishop: bishop and knight',
  chancellor: 'Chancellor: rook and knight',
  amazon: 'Amazon: queen and knight',
  [CUSTOM]: 'Your own…',
};
// Under “More fields”, these change an answer and leave no trace on the board.
const UNSEEN_FIELDS = ['mod', 'limit', 'number'];
// A field of half the form's width shows about this many characters.
const MOST_IN_NARROW_FIELD = 12;

const form = byId('puzzle', HTMLFormElement);
const questionMenu = byId('question', HTMLSelectElement);
const suggestions = byId('boards', HTMLElement);
const remark = byId('remark', HTMLElement);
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
  for (const [group, questions] of Object.entries(MENU)) {
    for (const [name, { title }] of Object.entries(questions)) {
      addToGroup(questionMenu, group, new Option(title, name));
    }
  }
  for (const name of PIECES) {
    const option = new Option(PIECE_TITLES[name] ?? capitalised(name), name);
    addToGroup(byId('piece', HTMLSelectElement), letterOf(name) ? 'Chess' : 'Fairy chess', option);
  }
}

/** @param {Control} control */
function isTicked(control) {
  return control instanceof HTMLInputElement && ['checkbox', 'radio'].includes(control.type);
}

/** @param {Control} control */
function showControl(control) {
  const { name, dataset, type } = control;
  const text = name === 'from' && valueOf(puzzle, 'anywhere') === 'true' ? 'any' : puzzle[name];
  const row = control.closest('label');
  if (row !== null) {
    const isForQuestion = dataset.questions?.split(' ').includes(puzzle.question) ?? true;
    row.hidden = !uses(puzzle, name) || !isForQuestion;
    row.classList.toggle('long', type === 'text' && text.length > MOST_IN_NARROW_FIELD);
  }
  if (control instanceof HTMLInputElement && dataset.hex !== undefined) {
    dataset.square ??= control.placeholder;
    control.placeholder = dataset[puzzle.shape] ?? '';
  }
  if (control instanceof HTMLInputElement && isTicked(control)) {
    control.checked = control.value === text;
  } else if (control.value !== text) {
    control.value = text;
  }
}

/** No field that changes the answer stays folded away. */
function unfoldFieldsInUse() {
  const opening = puzzleOf({ shape: puzzle.shape });
  for (const control of controls.filter(({ name }) => UNSEEN_FIELDS.includes(name))) {
    if (!control.closest('label')?.hidden && puzzle[control.name] !== opening[control.name]) {
      control.closest('details')?.setAttribute('open', '');
    }
  }
}

export function showForm() {
  for (const option of questionMenu.options) {
    option.disabled = !isOffered(option.value, puzzle.shape);
  }
  controls.forEach(showControl);
  if (form.dataset.question !== puzzle.question) {
    form.dataset.question = puzzle.question;
    unfoldFieldsInUse();
  }
  suggestions.hidden = !uses(puzzle, 'board');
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
  const faulty = controls.find((each) => each.name === field && !each.closest('label')?.hidden);
  for (const control of controls) {
    control.ariaInvalid = control === faulty ? 'true' : null;
  }
  faulty?.closest('details')?.setAttribute('open', '');
  return faulty?.closest('label')?.querySelector('span')?.textContent ?? undefined;
}

/**
 * Repeats a problem under the control that is in use, since on a small screen the answer's place is
 * out of sight from there.
 * @param {(string | Element)[]} parts none takes it away
 */
export function showBesideField(parts) {
  const row = document.activeElement?.closest('#puzzle > :not(details), .fields > *');
  remark.hidden = parts.length === 0 || !row;
  remark.replaceChildren(...(remark.hidden ? [] : parts));
  if (row && row !== remark && !remark.hidden) {
    const topOf = (/** @type {Element} */ each) => each.getBoundingClientRect().top;
    const abreast = [...(row.parentElement?.children ?? [])].filter(
      (each) => each.getClientRects().length > 0 && topOf(each) === topOf(row),
    );
    abreast.at(-1)?.after(remark);
    remark.scrollIntoView({ block: 'nearest' });
  }
}

form.addEventListener('input', ({ target }) => {
  const control = controls.find((each) => each === target);
  if (control === undefined) {
    return;
  }
  const { name, value, type } = control;
  if (name === 'shape') {
    commit(puzzleOn(value), 'form');
  } else if (name === 'question' && isGame(puzzle)) {
    leaveGame(value);
  } else if (type === 'text') {
    commitInRun(name, (start) => withTyped(start, name, value), 'typing');
  } else {
    commit(withField(puzzle, name, control.matches(':checked, select') ? value : ''), 'form');
  }
});
form.addEventListener('focusout', endRun);
form.addEventListener('submit', (event) => event.preventDefault());

onChange((_, previous) => {
  setAside[previous.shape] = previous;
  showForm();
});
fillMenus();
