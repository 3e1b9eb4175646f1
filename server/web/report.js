// The answer in words, and the call that got it.
import { asPicture, curlLine, requestFor } from './api.js';
import { CUSTOM, letterOf } from './catalogue.js';
import { byId, onPress } from './dom.js';
import { callFor, entriesIn, moverOf, OBSTACLES, orientationOf } from './puzzle.js';
import { parametersOf, RULES, uses } from './puzzle.js';
import { QUESTIONS } from './questions.js';
import { capitalised } from './words.js';

/**
 * @import { Reply } from './api.js'
 * @import { Puzzle } from './puzzle.js'
 */

// A tour can run to megabytes, which would take seconds to lay out.
const MOST_CHARACTERS_SHOWN = 20000;

const curl = byId('curl', HTMLElement);
const diagramLink = byId('diagram-link', HTMLAnchorElement);
const pattern = byId('pattern', HTMLImageElement);

/**
 * JSON with spaces in its arrays, where lines can break.
 * @param {unknown} value
 * @returns {string}
 */
function spaced(value) {
  return Array.isArray(value) ? `[${value.map(spaced).join(', ')}]` : JSON.stringify(value);
}

/**
 * One field to a line: plain indenting would give each cell of a path a line too.
 * @param {string} body
 */
function laidOut(body) {
  const fields = Object.entries(JSON.parse(body)).map(
    ([name, value]) => `  "${name}": ${spaced(value)}`,
  );
  const text = `{\n${fields.join(',\n')}\n}`;
  return text.length > MOST_CHARACTERS_SHOWN
    ? `${text.slice(0, MOST_CHARACTERS_SHOWN)}\n… The curl line gets the rest.`
    : text;
}

/** @param {Reply} [reply] none while there is none to the request on show */
export function showResponse(reply) {
  const body = reply?.body ?? '';
  byId('http-status', HTMLElement).textContent = reply ? `HTTP ${reply.status}` : '';
  byId('json', HTMLElement).textContent = body.startsWith('{') ? laidOut(body) : body;
}

/** @param {Puzzle} puzzle */
export function showRequest(puzzle) {
  const call = callFor(puzzle);
  curl.textContent = curlLine(call);
  copyButton.textContent = 'Copy';
  const { url, body } = requestFor(asPicture(call, orientationOf(puzzle)));
  diagramLink.href = url;
  diagramLink.hidden = body !== undefined; // a link cannot POST
  showResponse();
}

/**
 * @param {'answer' | 'note' | 'problem'} tone
 * @param {string} text
 */
export function say(tone, text) {
  const summary = byId('summary', HTMLElement);
  summary.className = tone;
  summary.textContent = text;
}

/** @param {Puzzle} puzzle */
function nameOfMover(puzzle) {
  const { side, kind } = moverOf(puzzle);
  const { betza, leap } = parametersOf(puzzle, RULES);
  let name = kind;
  if (betza !== undefined) {
    name = `${betza} piece`;
  } else if (leap !== undefined) {
    name = `(${leap}) leaper`;
  }
  const sideMatters = side === 'black' || entriesIn(puzzle, 'pieces').length > 0;
  return sideMatters ? `the ${side} ${name}` : `the ${name}`;
}

/**
 * @param {Puzzle} puzzle
 * @param {unknown} answer
 * @param {string[]} cells those of its picture
 */
export function sayAnswer(puzzle, answer, cells) {
  const context = {
    mover: nameOfMover(puzzle),
    cells,
    taken: OBSTACLES.flatMap((field) => entriesIn(puzzle, field)),
    attackingSide: capitalised(puzzle.by),
  };
  say('answer', QUESTIONS[puzzle.question].sentence(answer, context));
}

/**
 * A small diagram of how an unfamiliar piece moves.
 * @param {Puzzle} puzzle
 * @param {boolean} isSound whether keima has accepted the piece
 */
export function showPattern(puzzle, isSound) {
  const { kind, side } = moverOf(puzzle);
  const isBare = kind === CUSTOM && Object.keys(parametersOf(puzzle, RULES)).length === 0;
  pattern.hidden = !isSound || isBare || !uses(puzzle, 'piece') || letterOf(kind) !== undefined;
  if (!pattern.hidden) {
    const { route } = callFor({ ...puzzle, question: 'moves' });
    const board = puzzle.shape === 'hex' ? '5' : '9';
    const parameters = { ...parametersOf(puzzle, RULES), board, from: 'e5', side };
    pattern.src = requestFor(asPicture({ route, parameters }, { coordinates: 'false' })).url;
  }
}

const copyButton = onPress('copy', async () => {
  try {
    await navigator.clipboard.writeText(curl.textContent);
    copyButton.textContent = 'Copied';
  } catch {
    // Browsers keep the clipboard from pages that come by plain HTTP from another machine.
    getSelection()?.selectAllChildren(curl);
    copyButton.textContent = 'Selected: now copy it';
  }
});
