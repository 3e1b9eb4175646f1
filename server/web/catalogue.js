// The questions, pieces and boards that this keima knows, and its drawings of the chessmen.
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
for (const { problem } of [description, drawing]) {
  if (problem !== undefined) {
    throw new Error(problem.detail);
  }
}
const { paths, components } = JSON.parse(description.body);
const { schemas } = components;
const figures = [...parseSvg(drawing.body).querySelectorAll('.piece')];

/**
 * @typedef {object} Endpoint
 * @property {string} route with {piece} in place of the piece's name, if it has one
 * @property {string[]} needs the parameters that must be given
 * @property {string[]} takes all its parameters
 */

/** @type {Record<string, Map<string, Endpoint>>} by the board's shape, then the question's name */
export const ENDPOINTS = { square: new Map(), hex: new Map() };

/** @param {{name: string, $ref?: string}} parameter */
function nameOfParameter({ name, $ref }) {
  return $ref === undefined ? name : components.parameters[$ref.replace(/.*\//, '')].name;
}

for (const [path, { get, parameters = [] }] of Object.entries(paths)) {
  if (get?.['x-question'] !== undefined) {
    ENDPOINTS[path.startsWith('/hex/') ? 'hex' : 'square'].set(get['x-question'], {
      route: path.slice(1),
      needs: get['x-needs'],
      takes: [...parameters, ...(get.parameters ?? [])].map(nameOfParameter),
    });
  }
}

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

/**
 * @param {Element} figure a piece in one of keima's diagrams
 * @returns {string | undefined} its letter, if it is a chessman
 */
export function letterOfFigure({ classList }) {
  return LETTERS.find((each) => [kindOf(each), sideOf(each)].every((is) => classList.contains(is)));
}

/** @param {Element} figure */
export function iconOf(figure) {
  const icon = newShape('svg', { class: 'figure', viewBox: '-20 -20 40 40' });
  icon.ariaHidden = 'true';
  icon.append(figure);
  return icon;
}
