// Puzzles that open with one click.
import { byId, newButton } from './dom.js';
import { puzzleOf } from './puzzle.js';
import { commit } from './store.js';

/** @type {Record<string, Record<string, string>>} */
const EXAMPLES = {
  'Corner to corner': { question: 'paths', from: 'a1', to: 'h8' },
  'Dodge the queen': { pieces: 'qd5', safe: 'true', from: 'h8', to: 'a1' },
  'Knight’s tour': { question: 'tour', closed: 'true', anywhere: 'true' },
  'Try a tour': { question: 'tour', board: '5', from: 'a1', try: 'true' },
  'Count the tours': { question: 'tours', board: '5', anywhere: 'true' },
  'Eight queens': { question: 'placements', piece: 'queen', pieces: 'Qa1' },
  'Five queens': { question: 'cover', piece: 'queen' },
  'Pins and forks': { question: 'threats', pieces: 'Kg1 Re1 Nc7 Pg2 ke8 ra8 be6 qb6 Pf2' },
  'Play chess': { question: 'legal' },
  'Hexagonal chess': { shape: 'hex', question: 'legal' },
  'Rook in a maze': {
    piece: 'rook',
    board: '12',
    from: 'a1',
    to: 'l12',
    blocked: 'c1:c9 a11:e11 e3:e10 g1:g6 g8:j8 g9:g12 i3:l3 i5:i7 k10:l10',
  },
  'Hexagonal trip': { shape: 'hex', question: 'trip', stops: 'f1 a1 a6 f11 l6 l1' },
  'Invent a piece': { question: 'map', piece: 'piece', betza: 'WA', from: 'd1' },
};

byId('examples', HTMLElement).append(
  ...Object.entries(EXAMPLES).map(([title, fields]) =>
    newButton(title, () => commit(puzzleOf(fields), 'load')),
  ),
);
