// The pieces and boards that this keima knows, and its drawings of the chessmen.
import { ask, asPicture } from './api.js';
import { copyOf, newShape, parseSvg } from './dom.js';

/** @type {Record<string, string>} by White's letter; Black's is the same in lower case */
export const CHESSMEN = { K: 'king', Q: 'queen', R: 'rook', B: 'bishop', N: 'knight', P: 'pawn' };
export const LETTERS = [...'KQRBNPkqrbnp'];

/** The API's name for a piece that moves as it is told. */
export const CUSTOM = 'piece';

/**
 * @typedef {{enum?: string[], anyOf?: Schema[], oneOf?: Schema[]}} Schema
 * @param {Schema} schema
 * @returns {string[]}
 */
const namesIn = (schema) => schema.enum ?? (schema.anyOf ?? schema.oneOf ?? []).flatMap(namesIn);

const lineUp = { route: 'square/position', parameters: { fen: LETTERS.join('') } };
const [description, drawing] = await Promise.all([
  ask({ route: 'openapi.json', parameters: {} }),
  ask(asPicture(lineUp)),
]);
const { schemas } = JSON.parse(description.body).components;
const figures = [...parseSvg(drawing.body).querySelectorAll('.piece')];

export const PIECES = namesIn(schemas.Piece);
export const HEX_BOARDS = namesIn(schemas.HexBoard);

/** @param {string} letter */
export const sideOf = (letter) => (letter in CHESSMEN ? 'white' : 'black');

/** @param {string} letter */
export const kindOf = (letter) => CHESSMEN[letter.toUpperCase()];

/**
 * @param {string} kind
 * @returns {string | undefined} White's letter, if it is a chessman
 */
export const letterOf = (kind) => LETTERS.find((letter) => CHESSMEN[letter] === kind);

/**
 * A chessman around the origin, to fit a cell of 40 units.
 * @param {string} letter
 */
export function figureOf(letter) {
  const figure = copyOf(figures[LETTERS.indexOf(letter)]);
  figure.removeAttribute('transform');
  figure.removeAttribute('data-on');
  return figure;
}

/** @param {Element} figure */
export function iconOf(figure) {
  const icon = newShape('svg', { class: 'figure', viewBox: '-20 -20 40 40' });
  icon.ariaHidden = 'true';
  icon.append(figure);
  return icon;
}
