// A FEN or a drawing becomes the puzzle's position. keima does the reading.
import { ask, ignoreAbort } from './api.js';
import { byId, isForText, onPress } from './dom.js';
import { explained } from './problems.js';
import { endpointOf, puzzleOf, uses } from './puzzle.js';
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
const BARE_FEN = /^(?![01XSE/]+$)["']?[1-9a-z*][\da-z*~]*(\/[\da-z*~]+)+([ _"'[/].*)?$/i;
const WRAPPED_FEN = /^(\[FEN |(https?:\/\/)?lichess\.org\/).*$/i;
// Gliński's board has eleven ranks, and one cell on the highest.
const HEX_FEN = /^["']?[1a-z](\/\w+){10}([ "']|$)/i;
// A maze is meant for a piece that steps to the next cell, and is drawn the right way up.
const FOR_A_MAZE = { question: 'path', piece: 'wazir', safe: '', orientation: '' };
/** @type {Record<string, string | undefined>} */
const LABELS = { fen: 'FEN', play: 'FEN', grid: 'Drawing', legend: 'Legend' };

const dialog = byId('paste-dialog', HTMLDialogElement);
const textField = byId('pasted', HTMLTextAreaElement);
const legendField = byId('legend', HTMLInputElement);
const problemLine = byId('paste-problem', HTMLElement);
let reading = new AbortController();

/**
 * The ways to read a text, of which the first that works is taken. A legend may be left over from
 * another paste, so what is no drawing by that legend may still be a FEN.
 * @param {string} text
 * @param {string} legend
 * @returns {Call[]}
 */
function callsToRead(text, legend) {
  const fen = text.trim();
  const parameters = { grid: text, ...(legend && { legend }) };
  const drawing = { route: 'square/position', parameters };
  if (!BARE_FEN.test(fen) && !WRAPPED_FEN.test(fen)) {
    return [drawing];
  }
  const isGame = uses(puzzle, 'play') || /[ _]moves[ _]/.test(fen);
  const route = `${HEX_FEN.test(fen) ? 'hex' : 'square'}/${isGame ? 'legal' : 'position'}`;
  return [...(legend === '' ? [] : [drawing]), { route, parameters: { fen } }];
}

/**
 * The old markers go, since they would fall anywhere in the new position. The question stays,
 * unless it would hide a part of that.
 * @param {Call} call
 * @param {Position} position its answer
 */
function puzzleWith({ route, parameters }, position) {
  const [shape, question] = route.split('/');
  const emptied = { shape, cell: '', cells: '', side: '', play: '', try: '', tried: '' };
  if (question === 'legal') {
    const base = shape === puzzle.shape ? puzzle : {};
    return puzzleOf({ ...base, shape, question, fen: parameters.fen, play: '' });
  }
  const { board, pieces, blocked, avoid, from = '', to = '', stops = [] } = position;
  const lists = { pieces, blocked, avoid, stops: [...new Set([from, ...stops])] };
  const texts = Object.entries(lists).map(([field, list]) => [field, list.join(' ').trim()]);
  const next = { ...puzzle, ...emptied, board, from, to, ...Object.fromEntries(texts) };
  // A position that looks like a game's is where "Play a game" will begin.
  const hasKings = ['K', 'k'].every((king) => pieces.some((piece) => piece.startsWith(king)));
  next.fen = hasKings && (shape === 'hex' || board === '8x8') ? (parameters.fen ?? '') : '';
  if ('grid' in parameters && pieces.length === 0) {
    const hasEnds = from + to !== '' || stops.length > 0;
    // A board with holes and no ends may well be meant for the tour or the placement on show.
    const needsNoEnds = uses(puzzle, 'piece') && endpointOf(puzzle).needs.length === 0;
    Object.assign(next, needsNoEnds && !hasEnds ? { orientation: '' } : FOR_A_MAZE);
  } else if (!uses(puzzle, 'pieces') || (from !== '' && to !== '')) {
    next.question = 'path';
  }
  return puzzleOf(stops.length > 0 ? { ...next, question: 'trip' } : next);
}

async function load() {
  reading.abort();
  reading = new AbortController();
  let complaint = '';
  for (const call of callsToRead(textField.value, legendField.value)) {
    const { body, problem } = await ask(call, reading.signal);
    if (problem === undefined) {
      dialog.close();
      commit(puzzleWith(call, JSON.parse(body)), 'load');
      return;
    }
    complaint = explained(problem, LABELS[problem.parameter ?? '']);
  }
  problemLine.textContent = complaint;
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
  if (text.trim() !== '' && !isForText(event)) {
    event.preventDefault();
    textField.value = text;
    legendField.value = '';
    open();
    load().catch(ignoreAbort);
  }
});
