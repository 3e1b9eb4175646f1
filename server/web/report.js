// The answer in words, and the call that got it.
import { asPicture, curlLine, requestFor } from './api.js';
import { CUSTOM, letterOf } from './catalogue.js';
import { byId, newButton } from './dom.js';
import { callFor, entriesIn, moverOf, OBSTACLES, orientationOf } from './puzzle.js';
import { isTrying, parametersOf, RULES, uses, valueOf } from './puzzle.js';
import { QUESTIONS } from './questions.js';
import { listed, MOST_NAMED } from './words.js';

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
  const { url, body } = requestFor(asPicture(call, orientationOf(puzzle)));
  diagramLink.href = url;
  diagramLink.hidden = body !== undefined; // a link cannot POST
  byId('call', HTMLElement).hidden = isTrying(puzzle); // it would give the answer away
}

/**
 * @param {'answer' | 'note' | 'problem'} tone
 * @param {(string | Element)[]} parts
 */
export function say(tone, ...parts) {
  const summary = byId('summary', HTMLElement);
  summary.className = tone;
  summary.replaceChildren(...parts);
}

/** @param {Puzzle} puzzle */
function nameOfPiece(puzzle) {
  const { betza, leap } = parametersOf(puzzle, RULES);
  if (betza !== undefined) {
    return `${betza} piece`;
  }
  return leap === undefined ? moverOf(puzzle).kind : `(${leap}) leaper`;
}

/**
 * @param {Puzzle} puzzle
 * @param {unknown} answer
 * @param {string[]} cells those of its picture
 * @param {number} most how many cells a list names. Its "27 more" is a button, which raises this
 */
export function sayAnswer(puzzle, answer, cells, most = MOST_NAMED) {
  const [piece, { side }] = [nameOfPiece(puzzle), moverOf(puzzle)];
  const standing = entriesIn(puzzle, 'pieces').length;
  const sentence = QUESTIONS[puzzle.question].sentence(answer, {
    piece,
    mover: side === 'black' || standing > 0 ? `the ${side} ${piece}` : `the ${piece}`,
    listed: (list) => listed(list, most),
    given: (field) => valueOf(puzzle, field),
    standing,
    cells,
    taken: OBSTACLES.flatMap((field) => entriesIn(puzzle, field)),
  });
  const open = () => sayAnswer(puzzle, answer, cells, 100 * most);
  const parts = sentence.split(/(?<= and )([\d,]+ more)/);
  say('answer', ...parts.map((text, i) => (i % 2 === 0 ? text : newButton(text, open))));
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
