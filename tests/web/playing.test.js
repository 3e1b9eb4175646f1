// The playground when the user makes the moves: a game, or a puzzle to try.
import assert from 'node:assert/strict';
import { browserFlows, PHONE } from './support/flows.js';
import { REFUSALS } from './support/playground.js';

const { flow } = await browserFlows();

const scoreOf = (tab) => tab.page.locator('#score li').allTextContents();

flow('a game is played to mate, and taken back', { hash: '#question=legal' }, async (tab) => {
  await tab.click('e7');
  assert.equal(await tab.count('.option'), 0);
  await tab.click('g1');
  assert.equal(await tab.count('.option'), 2);
  await tab.click('g3');
  await tab.says('White to move, with 20 legal moves.');
  await tab.click('f2', 'f3', 'e7', 'e5');
  await tab.drag('g2', 'g4');
  await tab.drag('d8', 'h4');
  await tab.says('Checkmate: Black wins.');
  assert.deepEqual(await scoreOf(tab), ['f2–f3', 'e7–e5', 'g2–g4', 'd8–h4']);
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
  assert.equal(await tab.page.locator('#score li').last().getAttribute('data-number'), '31.');
  await tab.follow('#question=legal&play=e2e4+e7e4');
  await tab.says(/^Moves played: .*e7e4/);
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
  assert.deepEqual([await tab.cellsOf('.knight'), await scoreOf(tab)], [['a6'], ['a5–a6=N']]);
});
