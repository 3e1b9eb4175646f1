// A game on either board. keima knows the rules: the page makes a move that keima has listed, and
// puts any other to keima, which takes it or says why not.
import { ask, askerWithMemory } from './api.js';
import { announcePicture, board, camera } from './board.js';
import { figureOf, iconOf, kindOf, letterOfFigure, sideOf } from './catalogue.js';
import { byId, newButton } from './dom.js';
import { withField, withPosition } from './edits.js';
import { explained } from './problems.js';
import { areSameBut, callFor, isGame, OBSTACLES, valueOf, wordsOfPlay } from './puzzle.js';
import { say } from './report.js';
import { amend, commit, onChange, puzzle } from './store.js';
import { awaitUser, dropTurns, inTurn } from './waiting.js';
import { capitalised } from './words.js';

/**
 * @import { Picture } from './picture.js'
 * @import { Play } from './play.js'
 * @typedef {{move: string, san: string}} Move in UCI's notation, such as e7e8q, and in SAN
 * @typedef {{from: string, to: string, isMade?: boolean}} Attempt a move as the user showed it
 */

/** The moves that a UCI line has after its position. */
export const MOVES_AFTER_FEN = /[ _]moves([ _].*)?$/s;

const dialog = byId('promotion-dialog', HTMLDialogElement);
const askForWholeGame = askerWithMemory();

/** @type {{fen: string, check: boolean, legal: Move[]} | undefined} none until keima has seen it */
let position;
/** The last whole game that keima has read, with the fields that it was read from. */
let record = { fen: '', play: '', moves: /** @type {Move[]} */ ([]) };
/** How many moves of either side came before the first of those. */
let pliesBefore = 0;
/** @type {Attempt[]} the user's moves that keima's picture does not show yet */
let attempts = [];
/** @type {string | undefined} the cell of the piece in hand */
let selected;
/** @type {WeakMap<Picture, [string, Element][]>} the pieces on their cells, as keima drew them */
const drawnPieces = new WeakMap();

/** @param {string} move */
function partsOf(move) {
  const [, from = '', to = '', promotion = ''] = /^(\D\d+)(\D\d+)(\D?)$/.exec(move) ?? [];
  return { from, to, promotion };
}

const isRead = () => record.fen === puzzle.fen && record.play === puzzle.play;

/** The whole game. Until keima has read it, a move that is new to the page is as it was typed. */
function allMoves() {
  if (isRead()) {
    return record.moves;
  }
  return wordsOfPlay(puzzle.play).map((move, i) =>
    record.moves[i]?.move === move ? record.moves[i] : { move, san: move },
  );
}

/** Those that lead to the position on show. */
function shownMoves() {
  const isPart = /^\d+$/.test(valueOf(puzzle, 'at'));
  return allMoves().slice(0, isPart ? Number(puzzle.at) : undefined);
}

/**
 * The game with other moves, of which the board shows that many.
 * @param {Move[]} moves
 * @param {number} shown
 */
function withMoves(moves, shown = moves.length) {
  const fen = isRead() ? puzzle.fen.replace(MOVES_AFTER_FEN, '') : puzzle.fen;
  const play = moves.map(({ move }) => move).join(' ');
  return { ...puzzle, fen, play, at: shown < moves.length ? String(shown) : '' };
}

/** @param {string | undefined} cell */
const movesFrom = (cell) => position?.legal.filter(({ move }) => partsOf(move).from === cell) ?? [];

/** @param {string | undefined} cell */
function sideOn(cell) {
  const [figure] = camera?.picture.piecesOn(cell ?? '') ?? [];
  return figure && sideOf(letterOfFigure(figure) ?? '');
}

const unjudged = () => attempts.filter(({ isMade }) => !isMade);

function sideToMove() {
  return (pliesBefore + shownMoves().length + unjudged().length) % 2 === 0 ? 'white' : 'black';
}

/** Has the board and the list of moves drawn again. */
function announce() {
  announcePicture();
  board.dispatchEvent(new Event('score'));
}

/** @param {string | undefined} cell */
function select(cell) {
  selected = cell;
  announcePicture();
}

/**
 * @param {Move[]} choices
 * @returns {Promise<Move | undefined>} none if the user calls the move off
 */
function choosePromotion(choices) {
  const isWhite = (pliesBefore + shownMoves().length) % 2 === 0;
  return new Promise((resolve) => {
    const buttons = choices.map((choice) => {
      const { promotion } = partsOf(choice.move);
      const button = newButton('', () => {
        resolve(choice);
        dialog.close();
      });
      button.title = button.ariaLabel = capitalised(kindOf(promotion));
      button.append(iconOf(figureOf(isWhite ? promotion.toUpperCase() : promotion)));
      return button;
    });
    byId('promotions', HTMLElement).replaceChildren(...buttons);
    dialog.onclose = () => dialog.open || resolve(undefined);
    dialog.showModal();
  });
}

/**
 * The legal move that an attempt stands for. keima reads some that it does not list, such as the
 * king's onto its rook.
 * @param {Attempt} attempt
 * @param {AbortSignal} signal
 * @returns {Promise<Move | undefined>} none if it is refused or called off
 */
async function judged({ from, to }, signal) {
  const choices = movesFrom(from).filter(({ move }) => partsOf(move).to === to);
  if (choices.length > 0 || position === undefined) {
    return choices.length > 1 ? awaitUser(choosePromotion(choices)) : choices[0];
  }
  const call = callFor({ ...puzzle, fen: position.fen, play: from + to, at: '' });
  const { body, problem } = await ask(call, signal);
  if (problem === undefined) {
    return JSON.parse(body).history[0];
  }
  say('problem', explained(problem).replace(/^Cannot play [^:]*/, `Cannot play ${from}–${to}`));
  return undefined;
}

/**
 * A move from an earlier position begins a new line there, unless it is the game's next.
 * @param {Move} move
 */
function make(move) {
  const before = shownMoves();
  const moves = allMoves()[before.length]?.move === move.move ? allMoves() : [...before, move];
  const next = withMoves(moves, before.length + 1);
  record = { fen: next.fen, play: next.play, moves };
  commit(next, 'move');
}

/** Forgets the moves that keima has not judged, since each follows from the one before. */
function dropAttempts() {
  attempts = attempts.filter(({ isMade }) => isMade);
  dropTurns();
  announce();
}

/** @param {string} to where the piece in hand is put */
function drop(to) {
  /** @type {Attempt} */
  const attempt = { from: selected ?? to, to };
  selected = undefined;
  if (attempt.from !== to) {
    attempts.push(attempt);
    inTurn(async (signal) => {
      const move = await judged(attempt, signal);
      signal.throwIfAborted();
      if (move === undefined) {
        dropAttempts();
      } else {
        Object.assign(attempt, partsOf(move.move), { isMade: true });
        make(move);
      }
    });
  }
  announce();
}

/**
 * Moves the pieces as the user has, until keima's next picture shows all that those moves do.
 * @param {Picture} picture
 */
function movePieces(picture) {
  const drawn = drawnPieces.get(picture) ?? picture.standing;
  drawnPieces.set(picture, drawn);
  const standing = new Map(drawn);
  for (const { from, to } of attempts) {
    const [figure, taken] = [standing.get(from), standing.get(to)];
    if (figure && figure.classList.contains('white') !== taken?.classList.contains('white')) {
      standing.delete(from);
      standing.set(to, figure);
    }
  }
  picture.erase('.piece');
  picture.overlay.append(...[...standing].map(([cell, figure]) => picture.stand(figure, cell)));
}

/** @type {Play} */
export const game = {
  caption: 'Click or drag a piece to move it.',
  sentence: () => undefined,
  canMove: (cell) => sideOn(cell) !== undefined,
  pickUp: select,
  drop,

  score() {
    const early = unjudged().map(({ from, to }) => `${from}–${to}`);
    const moves = (early.length > 0 ? shownMoves() : allMoves()).map(({ san }) => san);
    return [...moves, ...early].map((text, i) => {
      const ply = pliesBefore + i;
      return { number: `${Math.floor(ply / 2) + 1}${ply % 2 === 0 ? '.' : '…'}`, text };
    });
  },

  keepMoves(end) {
    if (end < 0 && unjudged().length > 0) {
      dropAttempts();
    } else {
      commit(withMoves(shownMoves().slice(0, end)), 'board');
    }
  },

  async learn({ fen, turn, check, moves, san, history }, signal) {
    let whole = history;
    if (valueOf(puzzle, 'at') !== '') {
      const { body, problem } = await askForWholeGame(callFor({ ...puzzle, at: '' }), signal);
      whole = problem === undefined ? JSON.parse(body).history : allMoves();
    }
    signal.throwIfAborted();
    /** @type {Move[]} */
    const legal = moves.map((/** @type {string} */ move, /** @type {number} */ i) => {
      return { move, san: san[i] };
    });
    position = { fen, check, legal };
    record = { fen: puzzle.fen, play: puzzle.play, moves: whole };
    attempts = unjudged();
    const moveNumber = Number(fen.split(' ').at(-1));
    pliesBefore = 2 * (moveNumber - 1) + (turn === 'white' ? 0 : 1) - history.length;
  },

  draw(picture) {
    // Only the moves of the piece in hand are shown, and a check only until a move is made.
    picture.erase('.move, .capture, .route, .check');
    movePieces(picture);
    const { from, to } = attempts.at(-1) ?? partsOf(shownMoves().at(-1)?.move ?? '');
    picture.tint([from, to], 'played last');
    picture.tint([selected ?? ''], 'played selected');
    if (attempts.length === 0) {
      const king = picture.overlay.querySelector(`.king.${sideToMove()}`)?.getAttribute('data-on');
      picture.tint(position?.check && king ? [king] : [], 'played in-check');
      const targets = movesFrom(selected).map(({ move }) => partsOf(move).to);
      picture.dot([...new Set(targets)], 'played option');
    }
  },

  // A click on a piece picks it up, unless the piece in hand may be meant to take it.
  click(cell) {
    const side = sideOn(cell);
    const isListed = movesFrom(selected).some(({ move }) => partsOf(move).to === cell);
    const isTaking = sideOn(selected) === sideToMove() && side !== sideToMove();
    if (selected !== undefined && (side === undefined || isListed || isTaking)) {
      drop(cell);
    } else {
      select(side === undefined || cell === selected ? undefined : cell);
    }
  },
};

/** How many of the game's moves the board shows. */
export const stepShown = () => shownMoves().length + unjudged().length;

/**
 * Shows the position after that many moves. It is no edit, so Undo passes it by.
 * @param {number} wanted
 */
export function stepTo(wanted) {
  const moves = allMoves();
  const shown = Math.min(Math.max(wanted, 0), moves.length);
  if (shown !== shownMoves().length) {
    amend(withMoves(moves, shown), 'board');
  }
}

/** The FEN of the position on show, once keima has seen that. */
export const fenOfGame = () => position?.fen;

/**
 * Turns to another question, about the position on the board. A game that has not begun leaves a
 * setup of the user's own as it is.
 * @param {string} question
 */
export function leaveGame(question) {
  inTurn(() => {
    const pieces = camera?.picture.standing.map(([cell, it]) => letterOfFigure(it) + cell) ?? [];
    const hasSetup = OBSTACLES.some((field) => puzzle[field] !== '');
    const carries = position !== undefined && (puzzle.fen + puzzle.play !== '' || !hasSetup);
    const next = withField(puzzle, 'question', question);
    commit(carries && !isGame(next) ? withPosition(next, pieces) : next, 'form');
  });
}

dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
onChange((cause, previous) => {
  if (areSameBut(puzzle, previous, 'orientation')) {
    return;
  }
  position = undefined;
  if (puzzle.fen !== previous.fen) {
    pliesBefore = 0;
  }
  if (cause !== 'move') {
    [attempts, selected] = [[], undefined];
    dialog.close();
  }
});
