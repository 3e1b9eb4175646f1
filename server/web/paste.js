// A FEN or a drawing becomes the puzzle's position. keima does the reading.
import { ask, ignoreAbort } from './api.js';
import { byId, isForControl, onPress } from './dom.js';
import { explained } from './problems.js';
import { puzzleOf, uses } from './puzzle.js';
import { commit, puzzle } from './store.js';

/**
 * @import { Call } from './api.js'
 *
 * @typedef {object} Position
 * @property {string} board
 * @property {string[]} pieces
 * @property {string[]} blocked
 * @property {string[]} avoid
 * @property {string} [from]
 * @property {string} [to]
 * @property {string[]} [stops]
 */

// One line of ranks, unless it has only the characters of a maze, such as S10/00E.
const FEN = /^(?![01XSE/]+$)[1-9a-z][\da-z]*(\/[\da-z]+)+([ _].*)?$/i;
// Gliński's board has eleven ranks, and one cell on the highest.
const HEX_FEN = /^[1a-z](\/\w+){10}( |$)/i;

const dialog = byId('paste-dialog', HTMLDialogElement);
const textField = byId('pasted', HTMLTextAreaElement);
const legendField = byId('legend', HTMLInputElement);
const problemLine = byId('paste-problem', HTMLElement);
let reading = new AbortController();

/**
 * @param {string} text
 * @param {string} legend
 * @returns {Call}
 */
function callToRead(text, legend) {
  const line = text.trim();
  if (legend === '' && FEN.test(line)) {
    const shape = HEX_FEN.test(line) ? 'hex' : 'square';
    return { route: `${shape}/position`, parameters: { fen: line } };
  }
  return { route: 'square/position', parameters: { grid: text, ...(legend && { legend }) } };
}

/**
 * The present question, unless it would hide a part of the position.
 * @param {string[]} stops
 */
function questionFor(stops) {
  if (stops.length > 0) {
    return 'trip';
  }
  return uses(puzzle, 'pieces') ? puzzle.question : 'path';
}

/**
 * The old markers go, since they would fall anywhere in the new position.
 * @param {string} shape
 * @param {Position} position
 */
function puzzleWith(shape, { board, pieces, blocked, avoid, from = '', to = '', stops = [] }) {
  const lists = { pieces, blocked, avoid, stops: [...new Set([from, ...stops])] };
  const texts = Object.entries(lists).map(([field, list]) => [field, list.join(' ').trim()]);
  const position = { shape, board, from, to, cell: '', side: '', ...Object.fromEntries(texts) };
  return puzzleOf({ ...puzzle, ...position, question: questionFor(stops) });
}

async function load() {
  reading.abort();
  reading = new AbortController();
  const call = callToRead(textField.value, legendField.value);
  const { body, problem } = await ask(call, reading.signal);
  if (problem === undefined) {
    dialog.close();
    commit(puzzleWith(call.route.split('/')[0], JSON.parse(body)), 'load');
  } else {
    /** @type {Record<string, string>} */
    const labels = { fen: 'FEN', grid: 'Drawing', legend: 'Legend' };
    problemLine.textContent = explained(problem, labels[problem.parameter ?? '']);
  }
}

function open() {
  problemLine.textContent = '';
  dialog.showModal();
  textField.select();
}

onPress('paste', open);
onPress('cancel-paste', () => dialog.close());
dialog.addEventListener('close', () => reading.abort());
dialog.addEventListener('submit', (event) => {
  event.preventDefault();
  load().catch(ignoreAbort);
});

addEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text') ?? '';
  if (text.trim() !== '' && !isForControl(event)) {
    event.preventDefault();
    textField.value = text;
    legendField.value = '';
    open();
    load().catch(ignoreAbort);
  }
});
