// A FEN or a drawing becomes the puzzle's position, and a PGN its game. The page only tells which
// of them a text looks like: keima does the reading.
import { ask, ignoreAbort } from './api.js';
import { byId, isForText, newButton, onPress } from './dom.js';
import { MOVES_AFTER_FEN } from './game.js';
import { explained } from './problems.js';
import { endpointOf, isGame, puzzleOf, uses, wordsOfPlay } from './puzzle.js';
import { commit, puzzle } from './store.js';

/**
 * @import { Call, Problem } from './api.js'
 * @import { Puzzle } from './puzzle.js'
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
const LABEL = /^([a-z ]+[:=](?!\/)|fen\s)\s*/i;
const UCI_LINE = /^(position\s+(fen\s+|(?=startpos))|(?=startpos))/;
// A PGN's tags, after any lines of comment.
const PGN_TAGS = /^(\s*[;%].*\n)*(\s*\[\w+\s+"(\\.|[^"\\\n])*"\s*\])+/;
const NUMBERED_MOVES = /^(\{[^}]*\}\s*)?\d+\s*\.+\s*([a-l][\dx]|[KQRBN][a-lx\d]|O-O)/;
const MOVE = /^([KQRBN]?[a-l]?\d*[x-]?[a-l]\d+=?[qrbn]?|[O0](-[O0]){1,2})[+#!?]*$/i;
const RESULT = /\s(1-0|0-1|1\/2-1\/2|\*)$/;
// Gliński's board has eleven ranks, and one cell on the highest.
const HEX_FEN = /^["']?[1a-z](\/\w+){10}([ "']|$)/i;
// A maze is meant for a piece that steps to the next cell, and is drawn the right way up.
const FOR_A_MAZE = { question: 'path', piece: 'wazir', safe: '', orientation: '' };
/** @type {Record<string, string | undefined>} */
const LABELS = { fen: 'FEN', play: 'Moves', grid: 'Drawing', legend: 'Legend' };
const UNKNOWN_CHARACTER = /has "(.+?)", which means nothing/;
const MEANINGS = { from: 'Start', to: 'Target', stop: 'Stop', wall: 'Wall', free: 'Free' };

const dialog = byId('paste-dialog', HTMLDialogElement);
const textField = byId('pasted', HTMLTextAreaElement);
const legendField = byId('legend', HTMLInputElement);
const problemLine = byId('paste-problem', HTMLElement);
const choices = byId('paste-choices', HTMLElement);
let reading = new AbortController();

/**
 * The FEN that a text is, without a label such as “FEN:” or a UCI line's first words.
 * @param {string} text
 */
function fenIn(text) {
  const fen = text.trim().replace(LABEL, '').replace(UCI_LINE, '');
  return BARE_FEN.test(fen) || WRAPPED_FEN.test(fen) || /^startpos\b/.test(fen) ? fen : undefined;
}

/** @param {string} text */
const isPgn = (text) => PGN_TAGS.test(text) && fenIn(text) === undefined;

/**
 * Whether a text is a whole position or game, and so no value for the field that it is pasted in.
 * @param {string} text
 * @param {EventTarget | null} field
 */
function isTooMuchFor(text, field) {
  const isForMoves = field instanceof HTMLInputElement && field.name === 'play';
  const isDrawing = /\S\s*\n\s*\S/.test(text) && /[#.]/.test(text) && !/[a-z]\d|\d,/i.test(text);
  const isFen = /(\/.*){2}|startpos/.test(fenIn(text) ?? '');
  return isFen || isPgn(text) || isDrawing || (NUMBERED_MOVES.test(text.trim()) && !isForMoves);
}

/**
 * The ways to read a text, of which the first that works is taken. A legend may be left over from
 * another paste, so what is no drawing by that legend may still be something else.
 * @param {string} text
 * @param {string} legend
 * @returns {Call[]}
 */
function callsToRead(text, legend) {
  const parameters = { grid: text, ...(legend && { legend }) };
  const drawing = { route: 'square/position', parameters };
  const first = legend === '' ? [] : [drawing];
  const [fen, play] = [fenIn(text), text.trim()];
  if (fen !== undefined) {
    const isPlayed = isGame(puzzle) || MOVES_AFTER_FEN.test(fen) || fen === 'startpos';
    const shape = HEX_FEN.test(fen) ? 'hex' : 'square';
    return [...first, isPlayed ? callForGame(shape, { fen }) : positionCall(shape, fen)];
  }
  const shape = isGame(puzzle) ? puzzle.shape : 'square';
  if (isPgn(text)) {
    const isHex = HEX_FEN.test(/\[FEN\s+(.*)/.exec(text)?.[1] ?? '');
    return [{ ...callForGame(isHex ? 'hex' : 'square', { format: 'json' }), body: play }];
  }
  const words = wordsOfPlay(play.replace(RESULT, ''));
  const isMoves = NUMBERED_MOVES.test(play) || words.every((word) => MOVE.test(word));
  return isMoves && words.length > 0 ? [...first, callForGame(shape, { play })] : [drawing];
}

/** @type {(shape: string, fen: string) => Call} */
const positionCall = (shape, fen) => ({ route: `${shape}/position`, parameters: { fen } });

/** @type {(shape: string, parameters: Record<string, string>) => Call} */
const callForGame = (shape, parameters) => ({
  route: `${shape}/legal`,
  parameters: { ...parameters, history: 'true' },
});

/**
 * @param {Call} call
 * @param {string} fen where the game begins
 * @param {string} play
 */
function gameWith({ route }, fen, play) {
  const [shape, question] = route.split('/');
  const base = shape === puzzle.shape ? puzzle : {};
  return puzzleOf({ ...base, shape, question, fen, play, at: '', chess960: '', try: '' });
}

/**
 * The position in which a game begins. For a PGN, that is the answer to its tags alone.
 * @param {Call} call
 * @returns {Promise<string>} empty for the usual one
 */
async function firstFenOf(call) {
  const [tags = ''] = PGN_TAGS.exec(call.body ?? '') ?? [];
  if (!/\[FEN\s/.test(tags)) {
    return (call.parameters.fen ?? '').replace(MOVES_AFTER_FEN, '').replace(/^startpos$/, '');
  }
  const { body } = await ask({ ...call, body: `${tags}\n\n*` }, reading.signal);
  return [JSON.parse(body)].flat()[0].fen;
}

/**
 * The old markers go, since they would fall anywhere in the new position. The question stays,
 * unless it would hide a part of that.
 * @param {Call} call
 * @param {Position} position its answer
 */
function puzzleWith({ route, parameters }, position) {
  const [shape] = route.split('/');
  const emptied = { shape, cell: '', cells: '', side: '', try: '', tried: '' };
  const noGame = { play: '', at: '', chess960: '' };
  const { board, pieces, blocked, avoid, from = '', to = '', stops = [] } = position;
  const lists = { pieces, blocked, avoid, stops: [...new Set([from, ...stops])] };
  const texts = Object.entries(lists).map(([field, list]) => [field, list.join(' ').trim()]);
  const next = { ...puzzle, ...emptied, ...noGame, board, from, to, ...Object.fromEntries(texts) };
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
  const trip = { question: 'trip', starting: '', ending: to && 'true' };
  return puzzleOf(stops.length > 0 ? { ...next, ...trip } : next);
}

/** @param {Puzzle} next */
function finish(next) {
  dialog.close();
  commit(next, 'load');
}

/**
 * @param {string} text
 * @param {HTMLElement[]} buttons the ways to go on
 */
function complain(text, ...buttons) {
  problemLine.textContent = text;
  const hadFocus = choices.contains(document.activeElement);
  choices.replaceChildren(...buttons);
  if (hadFocus) {
    (buttons[0] ?? legendField).focus();
  }
}

/**
 * Asks what a character of a drawing means, and reads it again with that in the legend.
 * @param {string} character
 */
function askForMeaning(character) {
  /** @type {(label: string, entries: string) => HTMLElement} */
  const buttonFor = (label, entries) =>
    newButton(label, () => {
      legendField.value = [legendField.value, entries].filter(Boolean).join();
      load();
    });
  const buttons = Object.entries(MEANINGS).map(([meaning, label]) =>
    buttonFor(label, `${character}:${meaning}`),
  );
  // The end of a maze that leads from A to B would be taken for a bishop, and not be asked about.
  const end = { A: 'B', a: 'b' }[character];
  if (end !== undefined && textField.value.split(end).length === 2) {
    buttons.unshift(buttonFor(`Start, and ${end} the target`, `${character}:from,${end}:to`));
  }
  complain(`What is “${character}” in the drawing?`, ...buttons);
}

/**
 * @param {Call} call
 * @param {Problem} problem its reply
 */
function showRefusal(call, problem) {
  const character = UNKNOWN_CHARACTER.exec(problem.detail)?.[1];
  const { fen } = call.parameters;
  if (character !== undefined) {
    askForMeaning(character);
  } else if (fen !== undefined && problem.detail.includes('chess960=true')) {
    finish(gameWith(call, fen, '')); // where the page asks which game it is
  } else {
    complain(explained(problem, call.body ? 'PGN' : LABELS[problem.parameter ?? '']));
  }
}

/**
 * @param {Call} call
 * @param {any} answer to it
 */
async function accept(call, answer) {
  if (call.route.endsWith('position')) {
    finish(puzzleWith(call, answer));
    return;
  }
  /** @type {{history: {move: string}[]}[]} */
  const games = [answer].flat();
  const play = games[0].history.map(({ move }) => move).join(' ');
  const first = gameWith(call, await firstFenOf(call), play);
  if (games.length === 1) {
    finish(first);
  } else {
    const button = newButton('Load the first', () => finish(first));
    complain(`This PGN has ${games.length} games, and the board holds one.`, button);
  }
}

/** @param {AbortSignal} signal */
async function read(signal) {
  const calls = callsToRead(textField.value, legendField.value);
  const refusals = [];
  for (const call of calls) {
    const { body, problem } = await ask(call, signal);
    if (problem === undefined) {
      return accept(call, JSON.parse(body));
    }
    refusals.push(() => showRefusal(call, problem));
  }
  refusals.at(-1)?.();
}

function load() {
  reading.abort();
  const { signal } = (reading = new AbortController());
  dialog.ariaBusy = 'true';
  read(signal)
    .finally(() => signal === reading.signal && (dialog.ariaBusy = 'false'))
    .catch(ignoreAbort);
}

function open() {
  complain('');
  dialog.showModal();
  textField.select();
}

onPress('paste', open);
onPress('cancel-paste', () => dialog.close());
dialog.addEventListener('close', () => dialog.open || reading.abort());
dialog.addEventListener('submit', (event) => {
  event.preventDefault();
  load();
});

addEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text') ?? '';
  const isForField = isForText(event) && (dialog.open || !isTooMuchFor(text, event.target));
  if (text.trim() !== '' && !isForField) {
    event.preventDefault();
    textField.value = text;
    legendField.value = '';
    open();
    load();
  }
});
