// The playground keeps the user's work, and says nothing that misleads.
import assert from 'node:assert/strict';
import { browserFlows, PHONE } from './support/flows.js';
import { OUTAGES, REFUSALS } from './support/playground.js';

const { flow } = await browserFlows();

const FEN = '4k3/8/8/8/8/8/8/R3K3 w - - 0 1';
const UNDO = 'ControlOrMeta+z';

flow('undo and paste work whichever control was used last', {}, async (tab) => {
  const uses = [
    async () => tab.drag(await tab.middleOf('[aria-label="Black queen"]'), 'd5'),
    () => tab.check('Wall'),
    () => tab.check('Safe: never land on an attacked cell'),
    () => tab.field('Piece').focus(),
  ];
  for (const use of uses) {
    await use();
    const before = await tab.link();
    await tab.paste(FEN);
    assert.equal(await tab.value('Pieces'), 'Ra1 Ke1 ke8');
    await tab.press(UNDO);
    assert.deepEqual({ shape: 'square', ...before }, await tab.link());
  }
});

flow('an edit is undone and redone singly, and never past the first', {
  expected: REFUSALS, // of a half-typed board
}, async (tab) => {
  await tab.click('a1');
  await tab.field('Board').selectText();
  await tab.page.keyboard.type('8x12');
  await tab.push('Undo');
  assert.deepEqual(await tab.link(), { shape: 'square', from: 'a1' });
  await tab.push('Redo');
  assert.equal(await tab.value('Board'), '8x12');
  // More edits than a browser's history holds, undone faster than it can be walked.
  await tab.page.evaluate(() => {
    for (const id of [...Array(60).fill('flip'), ...Array(70).fill('undo')]) {
      document.getElementById(id).click();
    }
  });
  await tab.press(UNDO);
  assert.deepEqual(await tab.link(), { shape: 'square' });
  await tab.press('ControlOrMeta+Shift+z', 'ControlOrMeta+y');
  assert.deepEqual(await tab.link(), { shape: 'square', from: 'a1', board: '8x12' });
});

flow('on a phone a swipe scrolls, a tap may wobble, and the board comes back into view', {
  screen: PHONE,
  hash: '#blocked=e3&pieces=Rc6',
}, async (tab) => {
  const [x, y] = await tab.placeOf('c6');
  await tab.touch([[x, y]], [[x + 8, y]]);
  await tab.says(/^The white rook takes \d moves from c6 to g7/);
  const before = await tab.link();
  await tab.touch(['b4'], ['d4'], ['f4']);
  await tab.touch(['e3'], ['e4'], ['e5'], ['e7']);
  await tab.page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await tab.link(), before);

  const isBoardInView = async () => (await tab.page.locator('#board').boundingBox()).y >= 0;
  await tab.pasteInDialog(FEN);
  assert.ok(await isBoardInView());
  await tab.page.evaluate(() => scrollTo(0, 400));
  await tab.push('Undo');
  assert.ok(await isBoardInView());
});

flow('only the last cell of a carry matters', {
  hash: '#from=b1&pieces=Qc1+nd1+pf1&blocked=e1',
}, async (tab) => {
  await tab.page.locator('#board').focus();
  await tab.press('ArrowRight', ...Array(3).fill('Shift+ArrowRight'));
  assert.deepEqual([await tab.value('Pieces'), await tab.value('Walls')], ['nd1 Qf1', 'e1']);
  await tab.press(UNDO);
  assert.equal(await tab.value('Pieces'), 'Qc1 nd1 pf1');
});

flow('only what is off the board is removed', { expected: REFUSALS }, async (tab) => {
  const cases = [
    ['#board=1000000&to=1000001,5&blocked=c3', { board: '1000000', to: '', blocked: 'c3' }],
    ['#blocked=a3+d2+c6:c9&avoid=h1:h2', { blocked: 'a3 c6 c7 c8 d2', avoid: 'h1:h2' }],
    ['#question=trip&stops=h8-z9-a1', { question: 'trip', stops: 'h8 a1' }],
    ['#shape=hex&pieces=Ka7+qf11', { shape: 'hex', pieces: 'qf11' }],
  ];
  for (const [hash, left] of cases) {
    await tab.follow(hash);
    await tab.push('Remove what is off the board');
    assert.deepEqual(await tab.link(), { shape: 'square', ...left });
  }
});

flow('an invented piece is kept for later', { hash: '#question=moves' }, async (tab) => {
  await tab.select('Piece', 'Your own…');
  await tab.type('Betza', 'ffN');
  await tab.select('Moves given as', 'Leap');
  await tab.type('Leap', '0,3');
  await tab.select('Piece', 'Knight');
  await tab.page.reload();
  await tab.settled();
  await tab.says('The knight on b1 has 3 moves: a3, c3 and d2.');
  await tab.select('Piece', 'Your own…');
  await tab.says('The (0,3) leaper on b1 has 2 moves: b4 and e1.');
  await tab.select('Moves given as', 'Betza');
  await tab.says('The ffN piece on b1 has 2 moves: a3 and c3.');
});

flow('the second click is the target, whatever is changed between', {}, async (tab) => {
  await tab.click('a1');
  await tab.select('Piece', 'Rook');
  await tab.push('Flip the board');
  await tab.click('a8');
  await tab.says('The rook takes 1 move from a1 to a8.');
});

flow('a moving piece that is taken off leaves both the board and the link', {}, async (tab) => {
  const removals = [
    () => tab.check('Erase').then(() => tab.click('a1')),
    () => tab.check('White rook').then(() => tab.click('a1')),
    () => tab.check('Move').then(() => tab.drag('a1', [5, 5])),
    () => tab.push('Clear pieces'),
  ];
  for (const remove of removals) {
    await tab.follow('#piece=rook&from=a1&pieces=Ra1');
    await remove();
    assert.deepEqual([await tab.value('Pieces'), await tab.cellsOf('')], ['', []]);
  }
});

flow('a pasted maze is shown solved, and its legend does not spoil a FEN', {
  hash: '#question=peaceful&orientation=black',
  expected: REFUSALS,
}, async (tab) => {
  await tab.pasteInDialog('@wE\nooo', 'o:free,w:wall,@:from');
  await tab.says('The wazir takes 4 moves from a2 to c2.');
  assert.equal((await tab.link()).orientation, undefined);
  assert.match(await tab.page.locator('#piece :checked').textContent(), /one step/);
  await tab.pasteInDialog(FEN);
  assert.equal(await tab.value('Pieces'), 'Ra1 Ke1 ke8');
});

flow('a clash is told as it is', { hash: '#question=peaceful&pieces=Qa1+Qb2' }, async (tab) => {
  await tab.says('The pieces on a1 and b2 attack each other.');
  await tab.type('Pieces', 'Qa1 Qb2 Nd1');
  await tab.says('The pieces on a1 and b2 attack each other. Also in a clash: a1–d1 and b2–d1.');
  await tab.type('Most to list', '1');
  await tab.says(/^The piece on a1 attacks the one on b2\. There are 4 attacks in all\.$/);
  await tab.type('Pieces', 'Qa1 Nb2');
  await tab.says('The piece on a1 attacks the one on b2.');
});

flow('a typed start picks up its piece, and no piece on the way', {
  hash: '#board=12&pieces=Ra1+bc3',
  expected: REFUSALS, // a half-typed cell is sent if the next key is slow
}, async (tab) => {
  await tab.field('Start').selectText();
  await tab.page.keyboard.type('a10');
  await tab.settled();
  await tab.says(/^The white knight .* from a10/);
  await tab.type('Start', 'c3');
  await tab.says('The black bishop takes 1 move from c3 to g7.');
});

flow('a path too large to draw is followed, and all its moves can be listed', {
  hash: '#board=infinite&from=1000000000,0&to=1000005000,2500',
  expected: REFUSALS,
}, async (tab) => {
  const path = (step) => `${1e9 + 2 * step},${step}`;
  await tab.push('2,301 later moves…');
  const button = tab.page.locator('[data-step="399"] button');
  assert.ok(await button.evaluate((each) => each.scrollWidth <= each.clientWidth));
  await button.click();
  await tab.settled();
  assert.equal(await tab.moverCell(), path(399));
  await tab.press('End', 'ArrowLeft');
  assert.equal(await tab.moverCell(), path(2499));
});

flow('the rest of a long list opens', { hash: '#question=reach&piece=rook' }, async (tab) => {
  await tab.push('54 more');
  await tab.says(/64 cells: a1, (\w\d, ){61}h7 and h8\.$/);
});

flow('a round trip is called one, and marks its stops', {
  hash: '#question=trip&stops=a1,d4',
}, async (tab) => {
  await tab.says('The knight takes 4 moves for a round trip through a1 and d4. None is shorter.');
  const stops = await tab.page.locator('#moves button:has(small)').allTextContents();
  assert.deepEqual(stops, ['a1stop', 'Nd4stop', 'Na1stop']);
});

flow('errors name only what the page has', { expected: REFUSALS }, async (tab) => {
  await tab.follow('#from=0,0');
  await tab.says(/^Start: 0,0 is not on the 8x8 board, [^.]*\.$/);
  await tab.follow('#piece=piece');
  await tab.says('Type how your piece moves.');
  await tab.follow('#piece=piece&pieces=Qh1');
  await tab.says('Betza: Say how this piece moves, or put a piece on the start.');
  await tab.follow('#board=1000000&to=');
  await tab.says('Click a cell to make it the target.');
});

flow('a 500 or a 429 is retried, also at load', {
  expected: new RegExp(`${OUTAGES.source}|${REFUSALS.source}`),
}, async (tab) => {
  const fail = (url, status) =>
    tab.page.route(url, (route) => route.fulfill({ status }), { times: 1 });
  await fail(/openapi\.json/, 429);
  await fail(/square\/position/, 500);
  await fail(/to=g7$/, 429);
  await tab.open();
  await tab.says('The knight takes 5 moves from b1 to g7.');
  await tab.page.route(/to=h8$/, (route) => route.fulfill({ status: 500 }));
  await tab.type('Target', 'h8');
  await tab.says('The server answered with status 500.');
  await tab.page.unrouteAll();
  await fail(/walk\.js/, 500);
  await tab.open();
  await tab.says(/^The page could not load\. Reload it/);
});

flow('a stroke across a large maze redraws only the cells that it erases', {
  hash: `#board=101&piece=wazir&from=2,2&to=2,3&blocked=${
    Array.from({ length: 49 }, (_, i) => `${2 * i + 4},1:${2 * i + 4},100`).join('+')}`,
}, async (tab) => {
  await tab.check('Erase');
  const release = await tab.holdAnswers();
  await tab.page.mouse.move(...(await tab.placeOf('4,50')));
  await tab.page.mouse.down();
  const changes = await tab.page.evaluateHandle(() => {
    const seen = { nodes: 0 };
    const note = (record) => (seen.nodes += record.addedNodes.length + record.removedNodes.length);
    const observer = new MutationObserver((records) => records.forEach(note));
    observer.observe(document.querySelector('.overlay'), { childList: true });
    return seen;
  });
  await tab.page.mouse.move(...(await tab.placeOf('100,50')), { steps: 4 });
  await tab.page.mouse.up();
  const { nodes } = await changes.jsonValue();
  assert.ok(nodes >= 48 && nodes < 100, `${nodes} nodes were added or removed`);
  await release();
  assert.equal(await tab.count('.blocked'), 49 * 99);
});

flow('Back goes on from where Undo has got to', {}, async (tab) => {
  await tab.check('Wall');
  await tab.click('d1', 'd2', 'd3', 'd4', 'd5');
  await tab.press(UNDO, UNDO, UNDO);
  await tab.back();
  assert.equal(await tab.value('Walls'), 'd1');
  await tab.page.goForward();
  assert.equal(await tab.value('Walls'), 'd1 d2');
  await tab.press(UNDO, UNDO);
  await tab.page.evaluate(() => history.back());
  await tab.page.waitForURL('about:blank');
});

flow('Back and Forward reach the edits from before a reload', {}, async (tab) => {
  await tab.click('a1', 'h8');
  await tab.page.reload();
  await tab.settled();
  await tab.back();
  await tab.says(/from a1 to g7/);
  await tab.page.goForward();
  await tab.settled();
  await tab.says(/from a1 to h8/);
});

flow('a start that is dragged onto a piece takes none away', {
  hash: '#pieces=rd4+Be5',
}, async (tab) => {
  await tab.drag('b1', 'd4');
  await tab.says(/^The black rook .* from d4/);
  await tab.drag('d4', 'e5');
  await tab.says(/^The white bishop .* from e5/);
  assert.equal(await tab.value('Pieces'), 'rd4 Be5');
});

flow('no field changes an answer unseen', { hash: '#question=cover&piece=king' }, async (tab) => {
  await tab.field('How many to use').fill('9');
  await tab.select('Question', 'All covers');
  assert.equal(await tab.value('How many to use'), '9');
  await tab.select('Question', 'Is any piece attacked?');
  await tab.says('No piece attacks another.');
  await tab.follow('#question=trip&closed=false&mod=7');
  assert.ok(await tab.field('Walls').isHidden());
  await tab.select('Question', 'Count the walks');
  assert.ok(await tab.field('Count modulo').isVisible());
  assert.equal((await tab.link()).closed, undefined);
});

flow('a position that is pasted in a field is loaded, and cells stay there', {}, async (tab) => {
  const pastes = [
    ['Start', FEN, { pieces: 'Ra1 Ke1 ke8', from: '' }],
    ['Board', `FEN: ${FEN.replace('R3', '1R2')}`, { pieces: 'Rb1 Ke1 ke8', board: '8x8' }],
    ['Target', 'S#\n.E', { blocked: 'b2', to: 'b1' }],
    ['Board', '[Event "?"]\n\n1. d4 *', { play: 'd2d4' }],
  ];
  for (const [label, text, fields] of pastes) {
    await tab.field(label).focus();
    await tab.paste(text);
    const link = await tab.link();
    assert.deepEqual(link, { ...link, ...fields });
  }
  await tab.follow('#question=trip&stops=');
  await tab.field('Stops').focus();
  await tab.paste('b3\nc5');
  await tab.says(/through b3 and c5/);
});

flow('a maze is asked what its letters mean', { expected: REFUSALS }, async (tab) => {
  const mazes = [
    ['S#G\n...', 'Target'],
    ['s#e\n...', 'Start', 'Target'],
    ['A#B\n...', 'Start, and B the target'],
  ];
  for (const [maze, ...answers] of mazes) {
    await tab.open();
    await tab.submitInDialog(maze);
    for (const answer of answers) {
      await tab.push(answer);
    }
    await tab.says('The wazir takes 4 moves from a2 to c2.');
  }
});

flow('a small board has its letters again after a large one', {}, async (tab) => {
  for (const large of ['30', 'infinite']) {
    await tab.push(large);
    await tab.click('3,3', '5,4');
    await tab.push('8');
    await tab.says('The knight takes 1 move from c3 to e4.');
    assert.match(await tab.page.locator('#board .coordinates').textContent(), /g\s*h/);
  }
});

flow('a flip or a fit keeps the way, the step and the hint', {}, async (tab) => {
  await tab.push('Eight queens');
  await tab.push('Previous way');
  const way = await tab.cellsOf('.added');
  await tab.push('Flip the board');
  await tab.push('Fit the puzzle in view');
  assert.equal(await tab.text('page-number'), 'Way 4 of 4');
  assert.deepEqual(await tab.cellsOf('.added'), way);
  await tab.push('Corner to corner');
  await tab.push('Next path');
  await tab.press('ArrowRight', 'ArrowRight');
  await tab.push('Flip the board');
  assert.equal(await tab.moverCell(), (await tab.json()).paths[1][2]);
  await tab.push('Try a tour');
  await tab.push('Hint');
  const hinted = await tab.cellsUnder('.hinted');
  await tab.push('Flip the board');
  assert.deepEqual([await tab.cellsUnder('.hinted'), hinted.length], [hinted, 1]);
});

flow('the focus stays nearby when its button goes', { expected: REFUSALS }, async (tab) => {
  const cases = [
    ['#to=z9', 'Remove what is off the board', 'summary'],
    ['#question=reach&piece=rook', '54 more', 'summary'],
    ['#try=true&tried=c3', 'Take back', 'summary'],
    ['#blocked=d4', 'Clear walls', 'tools'],
  ];
  for (const [hash, name, id] of cases) {
    await tab.follow(hash);
    await tab.page.getByRole('button', { name }).focus();
    await tab.press('Enter');
    assert.equal(await tab.page.evaluate(() => document.activeElement.id), id, name);
  }
});
