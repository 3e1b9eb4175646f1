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

flow('a path is tried, judged and compared with the best', {
  hash: '#from=a1&to=c2&blocked=d4',
}, async (tab) => {
  await tab.push('Try it yourself');
  await tab.says('Reach c2 in as few moves as you can.');
  assert.equal(await tab.count('.route'), 0);
  assert.ok(await tab.page.getByText('Ask this with curl').isHidden());
  await tab.click('b2');
  await tab.says(/a1 to b2, is not one that the piece can make/);
  await tab.drag('a1', 'b3');
  await tab.click('d4');
  await tab.says(/d4, which is a wall/);
  assert.deepEqual([await tab.moverCell(), await scoreOf(tab)], ['b3', ['b3']]);
  await tab.push('Hint');
  await tab.says('Try a1. The path can then be done in 3 moves in all.');
  await tab.assertAccessible();
  await tab.click('a1', 'c2');
  await tab.says('Solved in 3 moves. The best takes 1: can you save 2?');
  await tab.push('Start again');
  await tab.click('c2');
  await tab.says('Solved in 1 move, and nothing is shorter. Well done!');
  await tab.push('Show the answer');
  assert.equal(await tab.count('.route'), 1);
});

flow('a try keeps to safe cells, and a link cannot cheat', {
  hash: '#from=a1&to=d4&pieces=Na1+rh2&safe=true&try=true',
}, async (tab) => {
  await tab.click('c2');
  await tab.says(/c2, which is not safe/);
  await tab.click('b3', 'd4');
  await tab.says(/^Solved in 2 moves, and nothing is shorter/);
  await tab.follow('#from=a1&to=d4&try=true&tried=d4');
  await tab.says(/Take moves back, or start again\.$/);
});

/** Takes hints until the puzzle is solved. */
async function followHints(tab) {
  while (!(await tab.text('summary')).startsWith('Solved')) {
    await tab.push('Hint');
    await tab.click(/^Try (\w+)\./.exec(await tab.text('summary'))[1]);
  }
}

flow('hints finish a trip that was begun badly', {
  hash: '#question=trip&piece=rook&stops=a1+a3+c3&try=true',
}, async (tab) => {
  await tab.says('Visit a3 and c3, then return to a1.');
  await tab.click('a3', 'a1');
  await tab.says('You have been on the stop a1 already.');
  await tab.click('h3');
  await followHints(tab);
  await tab.says('Solved in 5 moves. The best takes 4: can you save 1?');
});

flow('a tour lands nowhere twice, and hints tell a dead end from a way on', {
  hash: '#question=tour&piece=wazir&board=3x2&from=a1&try=true',
}, async (tab) => {
  await tab.click('b1', 'a1');
  await tab.says('You have been on a1 already.');
  await tab.click('b2');
  await tab.push('Hint');
  await tab.says('No tour goes on from here. Take a move back.');
  await tab.push('Take back');
  await followHints(tab);
  await tab.says('Solved: a whole tour of 6 cells. Well done!');
  await tab.check('Must be closed');
  for (const first of ['a2', 'b1']) {
    await tab.click(first);
    await followHints(tab);
    assert.equal((await scoreOf(tab)).at(-1), 'a1');
    await tab.push('Start again');
  }
});
