// What can be asked, and where. The names are those of shared links, so they never change.
import * as say from './sentences.js';

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} group
 * @property {Record<string, string | undefined>} routes by the board's shape
 * @property {string[]} needs the fields that must be filled in
 * @property {string[]} takes the other fields that it uses
 * @property {say.Sentence} sentence
 */

const STANDING = ['pieces', 'blocked'];
const MOVING = ['piece', 'side', 'safe', 'avoid', ...STANDING];

/**
 * @param {string} name
 * @param {string[]} options
 */
const aboutMover = (name, ...options) => ({
  group: 'One piece moves',
  routes: { square: `{piece}/${name}`, hex: `hex/{piece}-${name}` },
  takes: [...MOVING, ...options],
});

/**
 * @param {string} name
 * @param {string[]} options
 */
const aboutPosition = (name, ...options) => ({
  group: 'A position',
  routes: { square: `square/${name}`, hex: `hex/${name}` },
  takes: [...STANDING, ...options],
});

/** @param {Question['routes']} routes */
const aboutBoard = (routes) => ({ group: 'The board', routes, takes: [] });

/** @type {Record<string, Question>} */
export const QUESTIONS = {
  path: {
    ...aboutMover('path'),
    title: 'A shortest path',
    needs: ['from', 'to'],
    sentence: say.journey,
  },
  paths: {
    ...aboutMover('paths', 'limit'),
    title: 'All shortest paths',
    needs: ['from', 'to'],
    sentence: say.journey,
  },
  distance: {
    ...aboutMover('distance'),
    title: 'Fewest moves',
    needs: ['from', 'to'],
    sentence: say.journey,
  },
  moves: {
    ...aboutMover('moves'),
    title: 'Cells one move away',
    needs: ['from'],
    sentence: say.moves,
  },
  reach: {
    ...aboutMover('reach'),
    title: 'Cells within some moves',
    needs: ['from', 'within'],
    sentence: say.reach,
  },
  map: {
    ...aboutMover('map'),
    title: 'Distances to every cell',
    needs: ['from'],
    sentence: say.map,
  },
  trip: {
    ...aboutMover('trip', 'closed', 'ordered', 'revisit'),
    title: 'A trip through stops',
    needs: ['stops'],
    sentence: say.trip,
  },
  tour: {
    ...aboutMover('tour', 'from', 'anywhere', 'closed'),
    title: 'A tour of every cell',
    needs: [],
    sentence: say.tour,
  },
  move: {
    ...aboutMover('move'),
    routes: { square: 'square/{piece}-move' },
    title: 'Is it one move?',
    needs: ['from', 'to'],
    sentence: say.isMove,
  },
  attackers: {
    ...aboutPosition('attackers', 'by'),
    title: 'Who attacks a cell?',
    needs: ['cell'],
    sentence: say.attackers,
  },
  attacked: {
    ...aboutPosition('attacked', 'by'),
    title: 'Attacked and safe cells',
    needs: [],
    sentence: say.attacked,
  },
  peaceful: {
    ...aboutPosition('peaceful'),
    title: 'Is any piece attacked?',
    needs: [],
    sentence: say.peaceful,
  },
  position: {
    ...aboutPosition('position', 'avoid'),
    title: 'Just the diagram',
    needs: [],
    sentence: say.position,
  },
  color: {
    ...aboutBoard({ square: 'square/color', hex: 'hex/color' }),
    title: 'Colour of a cell',
    needs: ['cell'],
    sentence: say.color,
  },
  'is-white': {
    ...aboutBoard({ square: 'square/is-white' }),
    title: 'Is it white?',
    needs: ['cell'],
    sentence: say.isWhite,
  },
  'same-color': {
    ...aboutBoard({ square: 'square/same-color' }),
    title: 'Same colour?',
    needs: ['from', 'to'],
    sentence: say.sameColor,
  },
  between: {
    ...aboutBoard({ square: 'square/between' }),
    title: 'Squares between two',
    needs: ['from', 'to'],
    sentence: say.between,
  },
  cells: {
    ...aboutBoard({ hex: 'hex/cells' }),
    title: 'Names of the cells',
    needs: [],
    sentence: say.hexCells,
  },
};
