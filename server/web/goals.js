// What a path, a trip and a tour each demand of someone who tries it, beyond that every step is a
// move. A walk is a list of cells, the start included.
import { keyOf } from './cells.js';
import { isRoundTrip, valueOf } from './puzzle.js';
import { counted, inFigures, listed, named } from './words.js';

/**
 * @import { Puzzle } from './puzzle.js'
 *
 * @typedef {object} Goal
 * @property {string[]} best keima's own walk
 * @property {boolean} mayCapture
 * @property {(walk: string[], cell: string) => string | undefined} objection to landing there next
 * @property {(walk: string[]) => boolean} isMet
 * @property {(walk: string[]) => string} task what is left to do
 * @property {(walk: string[]) => string} verdict on a walk that meets the goal
 * @property {(walk: string[]) => string[]} visited the stops that are done
 * @property {(walk: string[]) => Rest} rest the question whose answer best finishes the walk
 *
 * @typedef {object} Rest
 * @property {Record<string, string>} fields in which it differs from the puzzle
 * @property {string[]} spent cells that it must avoid as well
 */

/** @type {(a: string, b: string) => boolean} */
export const isSame = (a, b) => keyOf(a) === keyOf(b);

/** @type {(cells: string[], cell: string) => boolean} */
const includes = (cells, cell) => cells.some((each) => isSame(each, cell));

/** @param {string[]} walk */
export const endOf = (walk) => walk[walk.length - 1];

/**
 * @param {string[]} walk
 * @param {number} distance that of keima's walk
 * @param {boolean} isProved whether none is shorter
 */
function compared(walk, distance, isProved) {
  const excess = walk.length - 1 - distance;
  const done = `Solved in ${counted(walk.length - 1, 'move')}`;
  if (excess > 0) {
    const best = isProved ? 'The best' : 'keima’s best';
    return `${done}. ${best} takes ${inFigures(distance)}: can you save ${inFigures(excess)}?`;
  }
  if (isProved) {
    return `${done}, and nothing is shorter. Well done!`;
  }
  return `${done}, which ${excess < 0 ? 'beats' : 'equals'} keima’s best. Well done!`;
}

/**
 * @param {{to: string, distance: number, path: string[]}} answer
 * @returns {Goal}
 */
function pathGoal({ to, distance, path }) {
  return {
    best: path,
    mayCapture: true,
    objection: () => undefined,
    isMet: (walk) => isSame(endOf(walk), to),
    task: () => `Reach ${named(to)} in as few moves as you can.`,
    verdict: (walk) => compared(walk, distance, true),
    visited: () => [],
    rest: (walk) => ({ fields: { from: endOf(walk) }, spent: [] }),
  };
}

/**
 * @param {{stops: string[], distance: number, path: string[], optimal: boolean}} answer
 * @param {Puzzle} puzzle
 * @returns {Goal}
 */
function tripGoal({ stops, distance, path, optimal }, puzzle) {
  const isOrdered = valueOf(puzzle, 'ordered') === 'true';
  const mayRevisit = valueOf(puzzle, 'revisit') === 'true';
  const hasTarget = valueOf(puzzle, 'to') !== '';
  /** The cell on which the trip must end, if there is one. */
  const finish = hasTarget || isRoundTrip(puzzle) ? [endOf(path)] : [];
  const isLastListed = hasTarget && includes(finish, endOf(stops));
  // keima lists them in the order of its trip, which the task must not give away.
  const others = stops.slice(0, isLastListed ? -1 : undefined);
  if (!isOrdered) {
    others.sort(new Intl.Collator('en', { numeric: true }).compare);
  }
  const allStops = [...others, ...finish];

  /** @param {string[]} walk */
  function stopsLeft(walk) {
    if (!isOrdered) {
      return [...new Set(others)].filter((stop) => !includes(walk, stop));
    }
    const left = [...others];
    for (const cell of walk) {
      while (left.length > 0 && isSame(left[0], cell)) {
        left.shift();
      }
    }
    return left;
  }

  /** @param {string[]} walk */
  const isMet = (walk) =>
    stopsLeft(walk).length === 0 && finish.every((cell) => isSame(endOf(walk), cell));

  /** @param {string[]} walk */
  function visited(walk) {
    const ahead = isMet(walk) ? [] : [...stopsLeft(walk), ...finish];
    return allStops.filter((stop) => !includes(ahead, stop));
  }

  const lastLeg = finish.map((cell) => `${hasTarget ? 'end on' : 'return to'} ${named(cell)}`);
  return {
    best: path,
    mayCapture: false,
    objection(walk, cell) {
      const left = stopsLeft(walk);
      const due = left.length === 0 ? finish : left.slice(0, isOrdered ? 1 : undefined);
      if (mayRevisit || !includes(allStops, cell) || includes(due, cell)) {
        return undefined;
      }
      if (includes(walk, cell)) {
        return `You have been on the stop ${named(cell)} already.`;
      }
      return includes(left, cell)
        ? `The stops go in order, and ${named(left[0])} is next.`
        : `The trip ends on ${named(cell)}, so leave it for last.`;
    },
    isMet,
    task(walk) {
      const left = stopsLeft(walk);
      const order = isOrdered && left.length > 1 ? ' in that order' : '';
      const visit = `Visit ${listed(left)}${order}`;
      return left.length === 0 ? `Now ${lastLeg}.` : `${[visit, ...lastLeg].join(', then ')}.`;
    },
    verdict: (walk) => compared(walk, distance, optimal),
    visited,
    rest(walk) {
      const [from, left] = [endOf(walk), stopsLeft(walk)];
      // With only the finish left, that is the one stop. From the finish, the rest is a round trip.
      const isRound = includes(finish, from);
      const [to = ''] = left.length === 0 || isRound ? [] : finish;
      const ends = { starting: 'true', from, ending: to && 'true', to, closed: String(isRound) };
      const fields = { ...ends, stops: (left.length === 0 ? finish : left).join(' ') };
      return { fields, spent: mayRevisit ? [] : visited(walk) };
    },
  };
}

/**
 * @param {{from: string, tour: string[]}} answer
 * @param {Puzzle} puzzle
 * @returns {Goal}
 */
function tourGoal({ from, tour }, puzzle) {
  const wayHome = valueOf(puzzle, 'closed') === 'true' && tour.length > 1 ? [from] : [];
  const last = valueOf(puzzle, 'to') === '' ? undefined : endOf(tour);
  const best = [...tour, ...wayHome];
  return {
    best,
    mayCapture: false,
    objection(walk, cell) {
      if (walk.length === tour.length && includes(wayHome, cell)) {
        return undefined;
      }
      if (includes(walk, cell)) {
        return `You have been on ${named(cell)} already.`;
      }
      const isEarly = last !== undefined && isSame(cell, last) && walk.length < tour.length - 1;
      return isEarly ? `The tour ends on ${named(last)}, so leave it for last.` : undefined;
    },
    isMet: (walk) => walk.length === best.length,
    task(walk) {
      if (walk.length === tour.length) {
        return `Now return to ${named(from)}.`;
      }
      const ending = last === undefined ? '' : `, ending on ${named(last)}`;
      const closing = wayHome.length === 0 ? '' : `, then return to ${named(from)}`;
      const left = counted(tour.length - walk.length, 'cell');
      return `Visit each cell once${ending}${closing}: ${left} to go.`;
    },
    verdict: () => `Solved: a whole tour of ${counted(tour.length, 'cell')}. Well done!`,
    visited: () => [],
    rest(walk) {
      const to = last ?? wayHome[0] ?? '';
      const fields = { from: endOf(walk), anywhere: '', closed: '', to, ending: 'true' };
      return { fields, spent: walk.slice(0, -1).filter((cell) => !isSame(cell, to)) };
    },
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {any} answer keima's
 * @returns {Goal | undefined} none if the puzzle has no solution
 */
export function goalOf(puzzle, answer) {
  if ((answer.path ?? answer.tour ?? null) === null) {
    return undefined;
  }
  /** @type {Record<string, (answer: any, puzzle: Puzzle) => Goal>} */
  const goals = { path: pathGoal, trip: tripGoal, tour: tourGoal };
  return goals[puzzle.question](answer, puzzle);
}
