// The playground's placements, covers, walks, tours and threats.
import assert from 'node:assert/strict';
import { browserFlows } from './support/flows.js';
import { REFUSALS } from './support/playground.js';

const { flow } = await browserFlows();

const keyOf = (tab) => tab.page.locator('#key li:visible').allTextContents();

flow('the ways to complete a board are stepped through', {}, async (tab) => {
  await tab.push('Eight queens');
  await tab.says('The board can be completed to 8 queens with 7 more, in 4 ways.');
  const { placements } = await tab.json();
  await tab.push('Next way');
  await tab.press('ArrowRight');
  assert.equal(await tab.text('page-number'), 'Way 3 of 4');
  assert.deepEqual(await tab.cellsOf('.added'), placements[2]);
  assert.deepEqual(await tab.cellsUnder('.placed'), placements[2]);
  assert.deepEqual((await tab.text('way')).match(/[a-h]\d/g), placements[2]);
  await tab.assertAccessible();
  await tab.click('b5');
  await tab.says('The board can be completed to 8 queens with 6 more, in 1 way.');
  assert.deepEqual(await tab.cellsOf(''), ['a1', ...placements[0]]);
});

flow('queens are put down until they are stuck, clash or are complete', {
  hash: '#question=placement&piece=queen&board=4',
}, async (tab) => {
  await tab.click('a1');
  await tab.says(/^The board cannot be completed to 4 queens\. At most 2 more queens can stand/);
  await tab.click('a2');
  await tab.says(/^There is no way .* The pieces on a1 and a2 attack each other\.$/);
  assert.ok((await tab.count('.attack')) > 0);
  await tab.click('a1', 'b4', 'c1', 'd3');
  await tab.says('Complete: 4 queens stand with none attacked, and no more can.');
});

flow('a cover is compared with the smallest', {
  hash: '#question=covers&piece=king&board=3',
  expected: REFUSALS,
}, async (tab) => {
  await tab.says('1 king, and no fewer, can attack every empty cell, in 1 way.');
  await tab.click('a1');
  await tab.says(/^1 more king, .* in 1 way\. That makes 2, but 1 can do it\.$/);
  await tab.type('How many to use', '0');
  await tab.says('There is no way to cover the board with 0 more kings.');
  await tab.type('Pieces', 'Qa1');
  await tab.says(/use walls\./);
  await tab.push('Clear the pieces');
  await tab.says('There is no way to cover the board with 0 kings.');
});

flow('tours are counted, and end on a chosen cell', {}, async (tab) => {
  await tab.push('Count the tours');
  await tab.says(/^The knight has 1,728 tours\. They start on 13 cells/);
  await tab.click('a1');
  await tab.says('The knight has 304 tours from a1.');
  await tab.select('Question', 'A tour of every cell');
  await tab.check('End on a chosen cell');
  await tab.says('Click a cell to make it the target.');
  await tab.click('c3');
  await tab.says(/^The knight has an open tour of 25 cells, from \w\d to c3\.$/);
});

flow('threats follow the pieces', { hash: '#question=threats&pieces=Ke1+Ne2+rd8' }, async (tab) => {
  await tab.says('Nothing is threatened.');
  await tab.drag('d8', 'e8');
  await tab.says('Threatened: e2. Pinned: e2.');
  assert.equal(await tab.count('.pinned'), 1);
  assert.deepEqual(await keyOf(tab), ['threatened', 'pinned']);
});

flow('walks are counted', {
  hash: '#question=walks&from=a1&length=2',
  expected: REFUSALS,
}, async (tab) => {
  await tab.says(/^The knight has 12 walks of 2 moves from a1\. .* 18\.8% of the time\.$/);
  await tab.check('End on a chosen cell');
  await tab.click('d4');
  await tab.says(/^The knight has 2 walks of 2 moves from a1 to d4\./);
  await tab.type('Moves', '');
  await tab.says(/Say how many moves\. .* with a start, a target and/);
});

flow('a walk is checked as it is clicked', { hash: '#question=verify' }, async (tab) => {
  await tab.click('a1', 'b3', 'c5');
  await tab.says('That is a walk of the knight.');
  await tab.click('c6');
  await tab.says(/^That is no walk of the knight\. .*c6/);
});

flow('a tour that is shaded has a key', { hash: '#question=tour&board=100' }, async (tab) => {
  assert.deepEqual(await keyOf(tab), ['from the first cell to the last']);
  await tab.push('8');
  assert.deepEqual(await keyOf(tab), []);
});

flow('tours are counted on a small board, and the opening one returns', {}, async (tab) => {
  for (const shape of ['Squares', 'Hexagons']) {
    await tab.check(shape);
    const opening = await tab.text('summary');
    await tab.select('Question', 'Count the tours');
    await tab.says(/^The knight has ([\d,]+ tours|no tour)/);
    await tab.select('Question', 'A shortest path');
    await tab.says(opening);
  }
});

flow('a suggested piece is put down where it is dragged to', {
  hash: '#question=placement&piece=queen&board=4',
}, async (tab) => {
  const [suggested] = await tab.cellsOf('.added');
  await tab.drag(suggested, [5, 5]);
  assert.equal(await tab.value('Pieces'), '');
  await tab.drag(suggested, 'd4');
  assert.equal(await tab.value('Pieces'), 'Qd4');
});
