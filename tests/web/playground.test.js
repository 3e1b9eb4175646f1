import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { browserFlows, PHONE } from './support/flows.js';
import { description } from './support/openapi.js';
import { OUTAGES, REFUSALS } from './support/playground.js';
import { underPrefix } from './support/prefix.js';

const { flow, keima } = await browserFlows();
const proxy = await underPrefix(keima.url);
after(() => proxy.stop());

const runInShell = (line) => JSON.parse(execFileSync('sh', ['-c', line], { stdio: 'pipe' }));

test('only browsers get the playground', async () => {
  const typeFor = async (Accept) =>
    (await fetch(keima.url, { headers: { Accept } })).headers.get('Content-Type');
  assert.match(await typeFor('text/html,*/*;q=0.8'), /^text\/html/);
  assert.match(await typeFor('*/*'), /^text\/plain/);
});

flow('clicks set the start and then the target, and Back undoes each edit', {
  expected: REFUSALS, // of the picture of a board that is typed and undone
}, async (tab) => {
  await tab.click('a1', 'h8');
  await tab.says('The knight takes 6 moves from a1 to h8.');
  await tab.drag('h8', 'b3');
  await tab.says('The knight takes 1 move from a1 to b3.');
  await tab.field('Board').pressSequentially('00');
  await tab.back();
  assert.equal(await tab.value('Board'), '8');
  await tab.back();
  await tab.says('The knight takes 6 moves from a1 to h8.');
  await tab.push('Undo');
  await tab.says(/from a1 to g7/);
  await tab.page.goForward();
  await tab.page.getByText('from a1 to h8').waitFor();
});

flow('strokes paint and erase walls', { hash: '#piece=rook&from=a1&to=h1' }, async (tab) => {
  await tab.check('Wall');
  await tab.drag('d1', 'd8');
  await tab.says('The rook has no way from a1 to h1.');
  await tab.drag('d8', 'd6');
  assert.equal(await tab.value('Walls'), 'd1 d2 d3 d4 d5');
  await tab.back();
  assert.equal(await tab.count('.blocked'), 8);
  await tab.check('Avoid');
  await tab.drag('a1', 'c1');
  assert.equal(await tab.value('Cells to avoid'), 'b1 c1');
  await tab.check('Erase');
  await tab.drag('c1', 'd1');
  await tab.says('The rook takes 1 move from a1 to h1.');
  await tab.push('Clear walls');
  assert.equal(await tab.count(':is(.blocked, .avoided)'), 0);
});

flow('a click keeps obstacles in every spelling that keima reads', {}, async (tab) => {
  await tab.check('Wall');
  for (const typed of ['с3 (4,4) e5:e6', 'c3d4e5e6', '3 3 4 4 5 5 5 6', 'C3, 4,4;E5,e6']) {
    await tab.type('Walls', typed);
    await tab.click('h1');
    assert.equal(await tab.count('.blocked'), 5, typed);
    await tab.click('d4');
    assert.equal(await tab.count('.blocked'), 4, typed);
  }
});

flow('pieces are placed, dragged, picked to move and taken off', {}, async (tab) => {
  await tab.drag(await tab.middleOf('[aria-label="Black queen"]'), 'd5');
  await tab.check('White rook');
  await tab.click('h1');
  await tab.check('Move');
  await tab.drag('h1', 'd1');
  assert.equal(await tab.value('Pieces'), 'qd5 Rd1');
  await tab.click('d1', 'd5');
  await tab.says('The white rook takes 1 move from d1 to d5.');
  assert.deepEqual(await tab.page.locator('#moves button').allTextContents(), ['d1', 'Rxd5']);
  await tab.drag('d1', 'a2');
  await tab.drag('d5', 'h8');
  assert.equal(await tab.value('Pieces'), 'qd5 Ra2');
  await tab.check('Safe: never land on an attacked cell');
  assert.deepEqual((await tab.json()).path, ['a2', 'h2', 'h8']);
  await tab.drag('d5', [5, 5]);
  assert.equal(await tab.value('Pieces'), 'Ra2');
});

flow('a FEN or a drawing is pasted', { expected: REFUSALS }, async (tab) => {
  const fen = 'r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3';
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), fen);
  await tab.press('ControlOrMeta+v');
  await tab.page.getByText('Click a piece or a cell to start from.').waitFor();
  assert.equal(await tab.count('.piece'), 32);
  await tab.click('c6', 'c2');
  await tab.says('The black knight takes 2 moves from c6 to c2.');

  await tab.push('Paste a FEN, PGN or drawing…');
  await tab.field('FEN, PGN or drawing').fill('S#E#\n.#.#\n. .#');
  await tab.push('Set up the board');
  await tab.page.getByText(/^Drawing: .* in the legend\.$/).waitFor();
  await tab.assertAccessible();
  await tab.field('Legend').fill(' :free');
  await tab.push('Set up the board');
  await tab.page.getByText('The wazir takes 6 moves from a3 to c3.').waitFor();
});

flow('a Betza string shows its moves', { hash: '#question=moves&from=d4' }, async (tab) => {
  await tab.select('Piece', 'Your own…');
  await tab.type('Betza', 'ffN');
  await tab.says('The ffN piece on d4 has 2 moves: c6 and e6.');
  const pattern = tab.page.locator('#pattern');
  await pattern.evaluate((image) => image.decode());
  const svg = await (await fetch(await pattern.getAttribute('src'))).text();
  assert.equal(svg.match(/class="move"/g).length, 2);
  await tab.select('Moves given as', 'Jumps');
  await tab.type('Jumps', '1,0');
  await tab.says('The piece on d4 has 1 move: e4.');
});

flow('sentences name what is out of reach', { hash: '#question=map&board=3' }, async (tab) => {
  await tab.says('The knight on b1 needs at most 4 moves, for b3. It cannot reach 1 cell: b2.');
  await tab.follow('#shape=hex&board=2&question=map&piece=bishop&from=a1&blocked=c2');
  await tab.says(/It cannot reach 3 cells: a2, b1 and b2\.$/);
});

flow('moves are stepped through, played and paged', {
  hash: '#question=paths&from=a1&to=h8',
  hasFakeClock: true,
}, async (tab) => {
  const { paths } = await tab.json();
  await tab.push('Previous path');
  assert.equal(await tab.text('page-number'), 'Path 108 of 108');
  await tab.push('Next move');
  assert.equal(await tab.moverCell(), paths[107][1]);
  await tab.press('End', 'ArrowLeft');
  assert.equal(await tab.moverCell(), paths[107][5]);
  await tab.push('Next path');
  await tab.page.locator('#moves button').nth(2).click();
  assert.equal(await tab.moverCell(), paths[0][2]);
  await tab.page.getByRole('button', { name: 'Play', exact: true }).click();
  await tab.page.clock.runFor(5000);
  assert.equal(await tab.moverCell(), 'h8');
  assert.ok(await tab.page.getByRole('button', { name: 'Play', exact: true }).isVisible());
});

flow('a tour starts where one exists, until a start is chosen', {}, async (tab) => {
  await tab.select('Question', 'A tour of every cell');
  await tab.push('5');
  await tab.says(/^The knight has an open tour of 25 cells/);
  await tab.drag(await tab.moverCell(), 'b1');
  await tab.says(/^The knight has no such tour\./);
  await tab.push('30');
  await tab.press('End');
  assert.equal(await tab.moverCell(), (await tab.json()).tour[899]);
  assert.equal(await tab.page.locator('[aria-current]').getAttribute('data-number'), '900.');
});

flow('each shape of board keeps its puzzle', { hash: '#from=a1&blocked=b3' }, async (tab) => {
  await tab.check('Hexagons');
  await tab.select('Question', 'A trip through stops');
  await tab.click('b2', 'i7', 'h2', 'f11');
  await tab.check('May end at any stop');
  await tab.says('The knight takes 1 move for a trip through d8 and f11. None is shorter.');
  await tab.check('Squares');
  assert.match(await tab.text('curl'), /knight\/path\?board=8&from=a1&to=g7&blocked=b3'/);
  await tab.check('Hexagons');
  assert.equal(await tab.value('Stops'), 'd8 f11');
  const shared = new URL(tab.page.url()).hash;
  await tab.open(shared);
  await tab.says(/1 move for a trip through d8 and f11/);
});

flow('every question, piece, board and example has an answer', {}, async (tab) => {
  const routes = new Set();
  const assertAnswered = async (what) => {
    assert.equal(await tab.text('http-status'), 'HTTP 200', what);
    await tab.says(/^(?!.*(undefined|null|NaN)).+\.$/);
  };
  for (const shape of ['square', 'hex']) {
    const cells = 'from=a1&to=c3&cell=b2&stops=a1+c3&cells=a1+b3';
    await tab.follow(`#shape=${shape}&board=${shape === 'hex' ? 3 : 5}&pieces=Nc2&${cells}`);
    for (const title of await tab.page.locator('#question option:enabled').allTextContents()) {
      await tab.select('Question', title);
      await assertAnswered(title);
      routes.add(/\/\/[^/]+([^?']+)/.exec(await tab.text('curl'))[1]);
    }
  }
  const questions = Object.keys(description.paths).filter((path) => description.paths[path].post);
  assert.deepEqual(routes, new Set(questions.map((path) => path.replace('{piece}', 'knight'))));

  const { Piece, HexBoard } = description.components.schemas;
  const pieces = await tab.field('Piece').evaluate((menu) => [...menu].map(({ value }) => value));
  assert.deepEqual(new Set(pieces), new Set(Piece.enum));
  await tab.follow('#shape=hex');
  const examples = await tab.page.locator('#examples button').allTextContents();
  for (const name of [...HexBoard.anyOf[0].enum, ...examples]) {
    await tab.push(name);
    await assertAnswered(name);
  }
});

flow('a link opens the puzzle that its fields say', {}, async (tab) => {
  const calls = {
    '#shape=hex&question=trip&stops=a1,f11,l1': 'hex/knight-trip?board=6&stops=a1,f11,l1',
    '#shape=square&question=tour&board=5&from=b1': 'knight/tour?board=5&from=b1',
    '#shape=square&question=tour&board=&from=&closed=true': 'knight/tour?closed=true',
    '#question=trip&board=8&stops=a1+c2&closed=false&revisit=true':
      'knight/trip?stops=a1,c2&closed=false&revisit=true',
    '#question=paths&board=9&piece=knight&from=a1&to=c5&blocked=b4&leap=1,3&limit=1':
      'knight/paths?board=9&from=a1&to=c5&blocked=b4&leap=1,3&limit=1',
    '#question=move&piece=queen&from=a1': 'square/queen-move?from=a1&to=g7',
    '#shape=hex&question=color': 'hex/color?cell=f6',
    '#shape=3d&question=constructor&piece=y': 'knight/path?from=b1&to=g7',
  };
  for (const [hash, call] of Object.entries(calls)) {
    await tab.follow(hash);
    assert.deepEqual(await tab.json(), await (await fetch(`${keima.url}/${call}`)).json(), hash);
  }
});

flow('errors are in the words of the form, and leave the board in place', {
  expected: REFUSALS,
}, async (tab) => {
  const place = await tab.placeOf('c3');
  await tab.type('Target', '');
  await tab.says('Click a cell to make it the target.');
  await tab.type('Target', `<b>it's "$HOME"</b>`);
  await tab.says(/^Target: Cannot read "<b>it's "\$HOME"<\/b>"/);
  assert.equal(await tab.field('Target').getAttribute('aria-invalid'), 'true');
  await tab.page.getByText('Ask this with curl').click();
  await tab.push('Copy');
  const line = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(runInShell(line), await tab.json());
  await tab.type('Target', 'c3');
  await tab.type('Pieces', 'e1');
  await tab.drag('e1', 'e2');
  await tab.says(/^Pieces: Cannot read "e2"\. Write/);
  await tab.type('Pieces', '');
  await tab.type('Walls', 'b1');
  await tab.says(/^Start: b1 is a wall, .* Erase the wall or move the start\.$/);
  await tab.type('Board', '8y');
  await tab.says(/^Board: This must be a side such as 8/);
  await tab.page.evaluate(() => scrollTo(0, 0));
  assert.deepEqual(await tab.placeOf('c3'), place);
  await tab.type('Walls', 'a2 h8');
  await tab.push('5');
  await tab.push('Remove what is off the board');
  await tab.says('The knight takes 1 move from b1 to c3.');
  assert.equal(await tab.value('Walls'), 'a2');
});

flow('long lists go by POST, and huge boards go undrawn', { expected: REFUSALS }, async (tab) => {
  const wall = Array.from({ length: 500 }, (_, i) => `${(i % 30) + 1},${10 + Math.floor(i / 30)}`);
  await tab.follow(`#board=30&blocked=${wall.join('+')}`);
  await tab.says('The knight takes 5 moves from (2,1) to (7,7).');
  assert.match(await tab.text('curl'), / -d /);
  assert.deepEqual(runInShell(await tab.text('curl')), await tab.json());
  await tab.follow('#board=100000&to=100000,100000');
  await tab.says('The knight takes 66,667 moves from (2,1) to (100000,100000).');
  assert.ok(await tab.page.getByText('This board is too large to draw').isVisible());
  assert.match(await tab.text('json'), /The curl line gets the rest\.$/);
});

flow('the board flips, zooms and pans, and names the cell under the pointer', {
  hash: '#board=24&question=color',
}, async (tab) => {
  const look = () => tab.page.locator('[data-cell="m12"]').screenshot();
  const [corner, plain] = [await tab.placeOf('x24'), await look()];
  await tab.page.mouse.move(...(await tab.placeOf('m12')));
  assert.equal(await tab.text('cell-name'), 'm12');
  assert.notDeepEqual(await look(), plain);
  const fillOf = (shape) => getComputedStyle(shape).fill;
  assert.equal(await tab.page.locator('.cursor').evaluate(fillOf), 'none');

  await tab.push('Flip the board');
  assert.deepEqual(await tab.placeOf('a1'), corner);
  await tab.push('Zoom in');
  assert.ok((await tab.placeOf('a1'))[0] > corner[0]);
  const [x, y] = await tab.placeOf('m12');
  await tab.drag([x, y], [x - 50, y + 30]);
  await tab.click('m12');
  await tab.says('m12 is light.');
  assert.deepEqual(await tab.placeOf('m12'), [x - 50, y + 30]);
  await tab.push('Fit the puzzle in view');
  assert.deepEqual(await tab.placeOf('a1'), corner);
});

flow('the infinite board stays put under clicks, and pans without end', {
  hash: '#board=infinite&from=0,0&to=1,2',
  expected: REFUSALS,
}, async (tab) => {
  const [x, y] = await tab.placeOf('0,0');
  await tab.click('-5,-5', '7,7');
  await tab.says('The knight takes 8 moves from (-5,-5) to (7,7).');
  assert.deepEqual(await tab.placeOf('0,0'), [x, y]);
  await tab.drag('6,0', '-6,0');
  await tab.drag('18,0', '6,0');
  assert.deepEqual(await tab.placeOf('24,0'), [x, y]);
  await tab.type('Start', '500,500');
  assert.equal(await tab.moverCell(), '500,500');
  assert.ok(await tab.page.getByText('The answer is too large to draw.').isVisible());
});

flow('no click is lost or unseen while answers are late', {}, async (tab) => {
  await tab.check('Wall');
  const release = await tab.holdAnswers();
  const cells = ['d', 'e', 'f'].flatMap((file) => [1, 2, 3, 4, 5].map((rank) => file + rank));
  await tab.click(...cells);
  assert.equal(await tab.count('.blocked'), 15);
  assert.equal(await tab.text('json'), '');
  await tab.page.getByText('Waiting for keima…').waitFor();
  assert.equal(await tab.count('.route'), 0);
  await release();
  assert.equal(await tab.value('Walls'), cells.join(' '));
  assert.deepEqual(await tab.json(), runInShell(await tab.text('curl')));

  await tab.check('Move');
  const releaseAgain = await tab.holdAnswers();
  await tab.click('a1');
  await tab.page.mouse.move(...(await tab.placeOf('b3')));
  await tab.page.mouse.down();
  await releaseAgain(); // the picture is replaced under the pressed button
  await tab.page.mouse.up();
  await tab.settled();
  await tab.says('The knight takes 1 move from a1 to b3.');
});

flow('the board outlives the server, and recovers', { expected: OUTAGES }, async (tab) => {
  await keima.stop();
  try {
    await tab.page.mouse.click(...(await tab.placeOf('f5')));
    await tab.page.locator('#outage').getByText('keima does not answer.').waitFor();
    assert.equal(await tab.moverCell(), 'f5');
    assert.equal(await tab.count('.cell'), 64);
  } finally {
    await keima.restart();
  }
  await tab.settled();
  await tab.says('The knight takes 1 move from f5 to g7.');
});

flow('a call that hangs is given up and repeated', { hasFakeClock: true }, async (tab) => {
  let hang;
  const hung = new Promise((resolve) => (hang = resolve));
  await tab.page.route(/from=f5&to=g7$/, hang, { times: 1 });
  await tab.page.mouse.click(...(await tab.placeOf('f5')));
  await hung;
  await tab.page.clock.fastForward('01:00');
  await tab.settled();
  await tab.says('The knight takes 1 move from f5 to g7.');
});

flow('the keyboard alone works both shapes of board', {}, async (tab) => {
  await tab.press('Tab', 'Tab');
  assert.equal(await tab.text('cell-name'), 'b1 · start');
  await tab.press('Shift+ArrowLeft', 'Enter', 'ArrowRight', 'ArrowUp', 'ArrowUp', 'Enter');
  await tab.says('The knight takes 1 move from a1 to b3.');
  await tab.press('Tab', 'ArrowRight', 'Shift+Tab', 'ArrowDown', 'Space', 'ArrowDown', 'Space');
  await tab.press('Delete');
  assert.equal(await tab.value('Walls'), 'b2');
  for (const board of ['glinski', 'brusky']) {
    await tab.follow(`#shape=hex&board=${board}`);
    for (const [there, back] of [['ArrowRight', 'ArrowLeft'], ['ArrowUp', 'ArrowDown']]) {
      await tab.press(there);
      const here = await tab.text('cell-name');
      await tab.press(there);
      assert.notEqual(await tab.text('cell-name'), here);
      await tab.press(back);
      assert.equal(await tab.text('cell-name'), here);
    }
  }
});

flow('under a path prefix, the board fills a desktop and axe finds nothing', {
  home: `${proxy.url}/`,
  hash: '#question=paths',
}, async (tab) => {
  const { y, height } = await tab.page.locator('#board').boundingBox();
  assert.ok(height > 0.8 * 800 && y + height <= 800, `the board is ${height} high from ${y}`);
  assert.equal(await tab.page.getByRole('link').first().evaluate((a) => a.href), `${tab.home}docs`);
  await tab.assertAccessible();
});

flow('on a dark phone the board comes first, and fingers work it', {
  screen: { ...PHONE, colorScheme: 'dark' },
}, async (tab) => {
  const { y, width } = await tab.page.locator('#board').boundingBox();
  assert.ok(width === 360 && y < 50, `the board is ${width} wide, ${y} from the top`);
  assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 360);
  await tab.touch(['b1'], ['e6']);
  await tab.says('The knight takes 1 move from e6 to g7.');
  await tab.check('Wall');
  const [before] = await tab.placeOf('f6');
  await tab.touch(['d4', 'e5'], ['c3', 'f6']);
  assert.ok((await tab.placeOf('f6'))[0] > before, 'a pinch zooms');
  assert.equal(await tab.value('Walls'), '');
  await tab.assertAccessible();
});
