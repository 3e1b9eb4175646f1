// How the page offers each question, and words its answer. The routes and the parameters come from
// keima's description. The names are those of shared links, so they never change.
import { ENDPOINTS } from './catalogue.js';
import * as say from './sentences.js';

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {say.Sentence} sentence
 * @property {string[]} [omits] parameters that the page does not offer for it
 */

/** @type {Record<string, Record<string, Question>>} by the group in the menu */
export const MENU = {
  'One piece moves': {
    path: { title: 'A shortest path', sentence: say.journey },
    paths: { title: 'All shortest paths', sentence: say.journey },
    distance: { title: 'Fewest moves', sentence: say.journey },
    moves: { title: 'Cells one move away', sentence: say.moves },
    reach: { title: 'Cells within some moves', sentence: say.reach },
    map: { title: 'Distances to every cell', sentence: say.map },
    walks: { title: 'Count the walks', sentence: say.walks },
    trip: { title: 'A trip through stops', sentence: say.trip },
    tour: { title: 'A tour of every cell', sentence: say.tour },
    tours: { title: 'Count the tours', sentence: say.tours },
    move: { title: 'Is it one move?', sentence: say.isMove },
    verify: { title: 'Check a walk', sentence: say.verify, omits: ['from', 'to'] },
  },
  'Many pieces': {
    placement: { title: 'Place pieces in peace', sentence: say.placement },
    placements: { title: 'All peaceful placements', sentence: say.placement },
    cover: { title: 'Cover the board', sentence: say.cover },
    covers: { title: 'All covers', sentence: say.cover },
  },
  'A position': {
    legal: { title: 'Play a game', sentence: say.game, omits: ['from', 'board'] },
    threats: { title: 'Threats, checks and pins', sentence: say.threats },
    attackers: { title: 'Who attacks a cell?', sentence: say.attackers },
    attacked: { title: 'Attacked and safe cells', sentence: say.attacked },
    peaceful: { title: 'Is any piece attacked?', sentence: say.peaceful },
    position: { title: 'Just the diagram', sentence: say.position },
  },
  'The board': {
    color: { title: 'Colour of a cell', sentence: say.color },
    'is-white': { title: 'Is it white?', sentence: say.isWhite },
    'same-color': { title: 'Same colour?', sentence: say.sameColor },
    between: { title: 'Squares between two', sentence: say.between },
    cells: { title: 'Names of the cells', sentence: say.hexCells },
  },
};

/** @type {Record<string, Question>} */
export const QUESTIONS = Object.assign({}, ...Object.values(MENU));

/**
 * @param {string} name
 * @param {string} shape
 */
export const isOffered = (name, shape) => ENDPOINTS[shape].has(name) && name in QUESTIONS;
