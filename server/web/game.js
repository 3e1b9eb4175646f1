// A game on either board. keima knows the rules: the page only offers the moves that it lists.
import { announcePicture } from './board.js';
import { figureOf, iconOf, kindOf } from './catalogue.js';
import { byId, newButton } from './dom.js';
import { withField } from './edits.js';
import { commit, onChange, puzzle } from './store.js';
import { capitalised } from './words.js';

/**
 * @import { Play } from './play.js'
 * @typedef {{from: string, to: string, promotion: string}} Move
 */

const dialog = byId('promotion-dialog', HTMLDialogElement);

/** @type {Move[]} none until keima has seen the position on show */
let legalMoves = [];
let isWhiteToMove = true;
let isInCheck = false;
/** How many moves of either side came before the first of `play`. */
let pliesBefore = 0;
/** @type {string | undefined} the cell of the piece in hand */
let selected;

/**
 * @param {string} text such as e7e8q
 * @returns {Move}
 */
function moveOf(text) {
  const [, from = text, to = '', promotion = ''] = /^(\D\d+)(\D\d+)(\D?)$/.exec(text) ?? [];
  return { from, to, promotion };
}

const made = () => puzzle.play.split(/[\s,]+/).filter((text) => text !== '');

/** @param {string | undefined} cell */
const movesFrom = (cell) => legalMoves.filter(({ from }) => from === cell);

/** @param {string | undefined} cell */
function select(cell) {
  selected = cell;
  announcePicture();
}

/** @param {Move} move */
function make({ from, to, promotion }) {
  commit(withField(puzzle, 'play', [...made(), from + to + promotion].join(' ')), 'board');
}

/** @param {Move} move */
function buttonToPromote(move) {
  const button = newButton('', () => {
    dialog.close();
    make(move);
  });
  button.title = button.ariaLabel = capitalised(kindOf(move.promotion));
  button.append(iconOf(figureOf(isWhiteToMove ? move.promotion.toUpperCase() : move.promotion)));
  return button;
}

/** @type {Play} */
export const game = {
  field: 'play',
  caption: 'Click a piece, then where it goes. Or drag it.',
  made,
  sentence: () => undefined,
  canMove: (cell) => movesFrom(cell).length > 0,
  pickUp: select,

  score() {
    return made().map(moveOf).map(({ from, to, promotion }, i) => {
      const [ply, crown] = [pliesBefore + i, promotion && `=${promotion.toUpperCase()}`];
      const number = `${Math.floor(ply / 2) + 1}${ply % 2 === 0 ? '.' : '…'}`;
      return { number, text: to === '' ? from : `${from}–${to}${crown}` };
    });
  },

  async learn({ fen, turn, check, moves }) {
    legalMoves = moves.map(moveOf);
    isWhiteToMove = turn === 'white';
    isInCheck = check;
    const moveNumber = Number(fen.split(' ').at(-1));
    pliesBefore = 2 * (moveNumber - 1) + (isWhiteToMove ? 0 : 1) - made().length;
  },

  draw(picture) {
    const { from, to } = moveOf(made().at(-1)?.toLowerCase() ?? '');
    const king = picture.overlay.querySelector(`.king.${isWhiteToMove ? 'white' : 'black'}`);
    picture.erase('.move, .capture, .route'); // only the moves of the piece in hand are shown
    picture.tint([from, to], 'played last');
    picture.tint(isInCheck ? [king?.getAttribute('data-on') ?? ''] : [], 'played in-check');
    picture.tint([selected ?? ''], 'played selected');
    picture.dot([...new Set(movesFrom(selected).map((move) => move.to))], 'played option');
  },

  click(cell) {
    const choices = movesFrom(selected).filter(({ to }) => to === cell);
    if (choices.length === 1) {
      make(choices[0]);
    } else if (choices.length > 1) {
      byId('promotions', HTMLElement).replaceChildren(...choices.map(buttonToPromote));
      dialog.showModal();
    } else {
      select(cell === selected ? undefined : cell);
    }
  },
};

dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
onChange((_, previous) => {
  if (['shape', 'question', 'fen', 'play'].some((field) => puzzle[field] !== previous[field])) {
    [legalMoves, isInCheck, selected] = [[], false, undefined];
    dialog.close();
  }
});
