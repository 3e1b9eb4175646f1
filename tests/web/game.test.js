// A game in the playground.
import assert from 'node:assert/strict';
import { browserFlows, PHONE } from './support/flows.js';
import { REFUSALS } from './support/playground.js';

const { flow } = await browserFlows();

flow('a game is played to mate, and taken back', { expected: REFUSALS }, async (tab) => {
  await tab.push('Play chess');
  await tab.click('e7');
  assert.equal(await tab.count('.option'), 0);
  await tab.click('g1');
  assert.equal(await tab.count('.option'), 2);
  await tab.click('g3');
  await tab.says('Cannot play g1–g3: the piece cannot move there.');
  await tab.click('f2', 'f3', 'e7', 'e5');
  await tab.drag('g2', 'g4');
  await tab.drag('d8', 'h4');
  await tab.says('Checkmate: Black wins.');
  assert.deepEqual(await tab.score(), ['f3', 'e5', 'g4', 'Qh4#']);
  await tab.assertAccessible();
  await tab.push('Take back');
  assert.deepEqual(await tab.cellsOf('.black.queen'), ['d8']);
  await tab.press('ControlOrMeta+z');
  await tab.says('Checkmate: Black wins.');
  await tab.push('Start again');
  assert.deepEqual(await tab.link(), { shape: 'square', question: 'legal' });
});

flow('a pasted game has castling and en passant, and an illegal move is named', {
  hash: '#question=legal',
  expected: REFUSALS,
}, async (tab) => {
  await tab.paste('4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 30');
  await tab.click('e5', 'd6', 'e8', 'd8', 'e1', 'g1');
  assert.deepEqual(await tab.cellsOf(''), ['d6', 'd8', 'f1', 'g1']);
  assert.equal(await tab.page.locator('#score button').last().getAttribute('data-number'), '31.');
  await tab.follow('#question=legal&play=1.+e2e4+e7e4');
  await tab.says(/^Moves played: .*e7e4/);
  assert.ok((await tab.cellsOf('.white.pawn')).includes('e4'));
  await tab.push('Take back');
  await tab.says('Black to move, with 20 legal moves.');
});

flow('a tap promotes to the piece that is chosen, on either board', {
  screen: PHONE,
  hash: '#question=legal&fen=4k3/P7/8/8/8/8/8/4K3',
}, async (tab) => {
  await tab.touch(['a7']);
  await tab.touch(['a8']);
  await tab.push('Rook');
  await tab.says('Black is in check, with 3 legal moves.');
  await tab.follow('#shape=hex&question=legal&fen=1/3/5/7/9/11/P10/11/11/11/K9k');
  await tab.touch(['a5']);
  await tab.touch(['a6']);
  await tab.push('Knight');
  assert.deepEqual([await tab.cellsOf('.knight'), await tab.score()], [['a6'], ['a6=N']]);
});

flow('a refused move is given its reason', {
  hash: '#question=legal&fen=4k3/4r3/8/8/8/8/4N3/4K2R',
  expected: REFUSALS,
}, async (tab) => {
  await tab.click('e2', 'c3');
  await tab.says(/^Cannot play e2–c3: .*king.* check\.$/);
  await tab.drag('e7', 'e6');
  await tab.says(/^Cannot play e7–e6: .*White's turn\.$/);
  await tab.drag('e1', 'h1');
  await tab.says(/^Cannot play e1–h1: castling/);
  assert.deepEqual(await tab.cellsOf(''), ['e1', 'e2', 'e7', 'e8', 'h1']);
});

flow('the king castles by a drag onto its rook', {
  hash: '#question=legal&fen=r3k2r/8/8/8/8/8/8/R3K2R+w+KQkq',
}, async (tab) => {
  await tab.drag('e1', 'h1');
  await tab.drag('e8', 'a8');
  assert.deepEqual(await tab.score(), ['O-O', 'O-O-O']);
  assert.deepEqual(await tab.cellsOf('.king'), ['c8', 'g1']);
  assert.equal((await tab.link()).play, 'e1g1 e8c8');
});

flow('moves are shown and kept while answers are late, up to one that is refused', {
  hash: '#question=legal',
  expected: REFUSALS,
}, async (tab) => {
  const release = await tab.holdAnswers();
  await tab.click('e2', 'e4', 'd7', 'd5');
  await tab.drag('e4', 'd5');
  await tab.click('d8', 'd5');
  assert.deepEqual([await tab.cellsOf('.black.queen'), await tab.count('.piece')], [['d5'], 30]);
  await release();
  assert.deepEqual(await tab.score(), ['e4', 'd5', 'exd5', 'Qxd5']);

  const releaseAgain = await tab.holdAnswers();
  await tab.click('b1', 'c3', 'a8', 'a4', 'g1', 'f3');
  await releaseAgain();
  await tab.says(/^Cannot play a8–a4/);
  assert.deepEqual(await tab.cellsOf('.black.rook'), ['a8', 'h8']);
  assert.deepEqual(await tab.cellsOf('.white.knight'), ['c3', 'g1']);
});

const PGN = `[Event "Casual"]
[Result "1-0"]

1. e4 {best by test} e5 (1... c5) 2. Bc4 Nc6 3. Qh5 Nf6?? 4. Qxf7# 1-0`;

flow('a pasted PGN is stepped through, and left for another line', {}, async (tab) => {
  const whole = ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qxf7#'];
  await tab.paste(PGN);
  await tab.says('Checkmate: White wins.');
  await tab.push('Previous move');
  assert.deepEqual(await tab.cellsOf('.white.queen'), ['h5']);
  await tab.press('Home', 'ArrowRight');
  await tab.click('e7', 'e5');
  await tab.page.reload();
  await tab.settled();
  assert.deepEqual(await tab.score(), whole);
  assert.equal(await tab.page.locator('[aria-current]').textContent(), 'e5');
  await tab.page.getByRole('button', { name: 'Qh5' }).click();
  await tab.settled();
  await tab.click('g7', 'g6');
  assert.deepEqual(await tab.score(), [...whole.slice(0, 5), 'g6']);
  await tab.push('Undo');
  assert.deepEqual(await tab.score(), whole);
});

flow('a game is pasted in any form, from any position', { expected: REFUSALS }, async (tab) => {
  const games = {
    '1. e4 e5 2. Nf3': ['e4', 'e5', 'Nf3'],
    'd4 Nf6 1-0': ['d4', 'Nf6'],
    '; a note\n[Event "?"] [Site "?"] 1. b3 *': ['b3'],
    'position startpos moves c2c4': ['c4'],
    'position fen 4k3/8/8/8/8/8/8/R3K3 w Q - 0 9 moves e1c1': ['O-O-O'],
    '[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 9"]\n\n9... Kd7 10. Ra7+ *': ['Kd7', 'Ra7+'],
    '[Variant "Chess960"]\n[FEN "1k5r/8/8/8/8/8/8/1K5R w Kk - 0 1"]\n\n1. O-O *': ['O-O'],
  };
  for (const [text, score] of Object.entries(games)) {
    await tab.paste(text);
    assert.deepEqual(await tab.score(), score, text);
  }
  await tab.submitInDialog('[Event "?"]\n\n1. e4 e5 2. Ke3 *');
  assert.match(await tab.text('paste-problem'), /^PGN: .*Ke3/);
  await tab.push('Cancel');
  await tab.submitInDialog(`${PGN}\n\n${PGN}`);
  await tab.push('Load the first');
  await tab.says('Checkmate: White wins.');
});

flow('draws are announced', {}, async (tab) => {
  const shuffle = 'Nf3+Nf6+Ng1+Ng8+';
  const games = {
    [`play=${shuffle.repeat(2)}`]: /^White to move, .* A draw may be claimed: .* three times\.$/,
    [`play=${shuffle.repeat(4)}`]: /^The game is a draw: .* five times\.$/,
    'fen=4k3/8/8/8/8/8/8/R3K3+w+-+-+100+90': /A draw may be claimed: fifty moves/,
    'fen=4k3/8/8/8/8/8/8/R3K3+w+-+-+150+90': /^The game is a draw: seventy-five moves/,
    'fen=4k3/8/8/8/8/8/8/N3K3': /^The game is a draw: neither side has the pieces to mate\.$/,
    'fen=7k/5Q2/8/8/8/8/8/K7+b': /^Stalemate, and a draw/,
  };
  for (const [fields, sentence] of Object.entries(games)) {
    await tab.follow(`#question=legal&${fields}`);
    await tab.says(sentence);
  }
});

flow('the position on show is copied, and carries over to the other questions', {
  hash: '#question=legal&board=5&blocked=c3&play=e4+d5+exd5',
}, async (tab) => {
  const ranks = 'rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR';
  await tab.press('ArrowLeft');
  assert.equal(await tab.copiedBy('Copy FEN'), `${ranks} w KQkq - 0 2`);
  await tab.select('Question', 'Threats, checks and pins');
  await tab.says('Threatened: d5 and e4. Hanging: e4.');
  assert.equal(await tab.copiedBy('Copy FEN'), ranks);
  await tab.select('Question', 'Play a game');
  assert.deepEqual(await tab.score(), ['e4', 'd5', 'exd5']);

  await tab.follow('#question=legal&pieces=Qd4');
  await tab.select('Question', 'Just the diagram');
  assert.equal(await tab.value('Pieces'), 'Qd4');
});
