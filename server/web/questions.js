// What can be asked, where, and how each answer reads as a sentence.

/**
 * @typedef {'square' | 'hex'} Shape
 *
 * @typedef {object} Question
 * @property {string} title
 * @property {Partial<Record<Shape, string>>} routes
 * @property {string[]} controls the ids of the optional controls that it uses
 * @property {(answer: any) => string} summarise
 */

/**
 * @param {number | string} count
 * @param {string} noun
 */
function counted(count, noun) {
  const digits = String(count);
  if (digits.length > 24) {
    return `about ${digits[0]}.${digits.slice(1, 3)} × 10^${digits.length - 1} ${noun}s`;
  }
  return `${BigInt(digits).toLocaleString('en')} ${noun}${digits === '1' ? '' : 's'}`;
}

/** @param {{from: string, to: string, distance: number | null, count?: string}} answer */
function summariseJourney({ from, to, distance, count }) {
  if (distance === null) {
    return `There is no way from ${from} to ${to}.`;
  }
  const ways = count === undefined ? '' : `, by ${counted(count, 'shortest path')}`;
  return `${from} to ${to} takes ${counted(distance, 'move')}${ways}.`;
}

/** @param {{distance: number | null, optimal: boolean, lower_bound: number}} answer */
function summariseTrip({ distance, optimal, lower_bound }) {
  if (distance === null) {
    return 'There is no such trip.';
  }
  const quality = optimal ? 'proved the shortest' : `and none takes fewer than ${lower_bound}`;
  return `The trip takes ${counted(distance, 'move')}, ${quality}.`;
}

/** @param {{closed: boolean, tour: string[] | null, reason?: string}} answer */
function summariseTour({ closed, tour, reason }) {
  return tour === null
    ? `There is no such tour. ${reason}`
    : `${closed ? 'A closed' : 'An open'} tour of ${counted(tour.length, 'cell')}.`;
}

/** @param {string} name */
const onBothBoards = (name) => ({ square: `{piece}/${name}`, hex: `hex/{piece}-${name}` });

const FROM_A_START = ['piece', 'from', 'blocked', 'leap'];
const TO_A_TARGET = [...FROM_A_START, 'to'];

/** @type {Record<string, Question>} */
export const QUESTIONS = {
  path: {
    title: 'A shortest path',
    routes: onBothBoards('path'),
    controls: TO_A_TARGET,
    summarise: summariseJourney,
  },
  distance: {
    title: 'Fewest moves',
    routes: onBothBoards('distance'),
    controls: TO_A_TARGET,
    summarise: summariseJourney,
  },
  paths: {
    title: 'All shortest paths',
    routes: onBothBoards('paths'),
    controls: [...TO_A_TARGET, 'limit'],
    summarise: summariseJourney,
  },
  moves: {
    title: 'Cells one move away',
    routes: onBothBoards('moves'),
    controls: FROM_A_START,
    summarise: ({ from, moves }) => `${counted(moves.length, 'move')} from ${from}.`,
  },
  map: {
    title: 'Distances to every cell',
    routes: onBothBoards('map'),
    controls: FROM_A_START,
    summarise: ({ from, max }) => `The farthest cell from ${from} is ${counted(max, 'move')} away.`,
  },
  trip: {
    title: "Knight's trip",
    routes: { square: 'knight/trip', hex: 'hex/knight-trip' },
    controls: ['stops', 'blocked', 'leap', 'open-trip', 'revisit'],
    summarise: summariseTrip,
  },
  tour: {
    title: "Knight's tour",
    routes: { square: 'knight/tour', hex: 'hex/knight-tour' },
    controls: ['from', 'blocked', 'leap', 'closed-tour'],
    summarise: summariseTour,
  },
  color: {
    title: 'Colour of a cell',
    routes: { square: 'square/color', hex: 'hex/color' },
    controls: ['cell'],
    summarise: ({ cell, color }) => `${cell} is ${color}.`,
  },
  'is-white': {
    title: 'Is it white?',
    routes: { square: 'square/is-white' },
    controls: ['cell'],
    summarise: ({ cell, result }) => `${cell} is ${result ? '' : 'not '}white.`,
  },
  'same-color': {
    title: 'Same colour?',
    routes: { square: 'square/same-color' },
    controls: ['from', 'to'],
    summarise: ({ from, to, result }) =>
      `${from} and ${to} are ${result ? 'the same colour' : 'different colours'}.`,
  },
  move: {
    title: 'Is it one move?',
    routes: { square: 'square/{piece}-move' },
    controls: TO_A_TARGET,
    summarise: ({ from, to, result }) => `${from} to ${to} is ${result ? '' : 'not '}one move.`,
  },
  between: {
    title: 'Squares between two',
    routes: { square: 'square/between' },
    controls: ['from', 'to'],
    summarise: ({ from, to, between }) =>
      between === null
        ? `No line joins ${from} and ${to}.`
        : `${counted(between.length, 'square')} between ${from} and ${to}.`,
  },
};
