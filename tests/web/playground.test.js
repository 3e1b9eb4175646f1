import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { startChromium } from './support/chromium.js';
import { startKeima } from './support/keima.js';
import { description, routesOf } from './support/openapi.js';
import { Playground } from './support/playground.js';

const browser = await startChromium();
const keima = await startKeima();
after(async () => {
  await browser.close();
  await keima.stop();
});

/** A test in a fresh tab, which also fails on any fault there. */
function flow(name, { hash = '', ...options }, steps) {
  test(name, async (context) => {
    const tab = await Playground.open(browser, `${keima.url}/${hash}`, options);
    context.after(() => tab.page.context().close());
    await steps(tab);
    assert.deepEqual(tab.faults, []);
  });
}

const runInShell = (line) => JSON.parse(execFileSync('sh', ['-c', line], { stdio: 'pipe' }));

test('only browsers get the playground', async () => {
  const typeFor = async (Accept) =>
    (await fetch(keima.url, { headers: { Accept } })).headers.get('Content-Type');
  assert.match(await typeFor('text/html,*/*;q=0.8'), /^text\/html/);
  assert.match(await typeFor('*/*'), /^text\/plain/);
});

flow('clicks set up a path on squares', {}, async (tab) => {
  await tab.place('Start', 'a1');
  await tab.place('Target', 'd4');
  assert.deepEqual((await tab.json()).path, ['a1', 'b3', 'd4']);
  await tab.place('Obstacle', 'b3');
  assert.deepEqual((await tab.json()).path, ['a1', 'c2', 'd4']);
  await tab.place('Obstacle', 'c2');
  assert.equal(await tab.text('summary'), 'There is no way from a1 to d4.');
  await tab.place('Obstacle', 'b3');
  assert.equal(await tab.text('summary'), 'a1 to d4 takes 2 moves.');
  assert.match(await tab.page.locator('#board title').textContent(), /a1 to d4 takes 2/);
  const diagram = await tab.page.locator('#diagram-link').getAttribute('href');
  assert.match(await (await fetch(diagram)).text(), /^<svg.*a1 to d4 takes 2/s);
});

flow('clicks set up moves and a trip on hexagons', {}, async (tab) => {
  await tab.check('Hexagons');
  assert.equal(await tab.page.locator('[data-cell]').count(), 91);
  await tab.select('Question', 'Cells one move away');
  await tab.place('Start', 'f11');
  await tab.place('Obstacle', 'e8');
  assert.deepEqual((await tab.json()).moves, ['d8', 'g8', 'h8']);
  await tab.select('Question', "Knight's trip");
  await tab.place('Stop', 'b2', 'i7', 'h2', 'f11');
  assert.deepEqual((await tab.json()).path, ['d8', 'f11', 'd8']);
  await tab.check('May end at any stop');
  assert.equal(await tab.text('summary'), 'The trip takes 1 move, proved the shortest.');
});

flow('typing sets up a puzzle, and a click knows typed cells', {}, async (tab) => {
  await tab.type('Leap', '1,3');
  await tab.select('Piece', 'Rook');
  await tab.type('Size', '12x9');
  await tab.type('Start', 'A1');
  await tab.type('Target', '12,1');
  await tab.type('Obstacles', 'B2, 5,1');
  assert.equal(await tab.page.locator('[data-cell]').count(), 108);
  assert.equal(await tab.text('summary'), 'a1 to l1 takes 3 moves.');
  await tab.place('Obstacle', 'e1');
  assert.equal(await tab.text('summary'), 'a1 to l1 takes 1 move.');
  assert.equal(await tab.field('Obstacles').inputValue(), 'B2');
});

for (const [shape, questionCount] of [['square', 12], ['hex', 8]]) {
  flow(`every question on a ${shape} board is drawn`, { hash: `#shape=${shape}` }, async (tab) => {
    const titles = await tab.page.locator('#question option:not([disabled])').allTextContents();
    assert.equal(titles.length, questionCount);
    for (const title of titles) {
      await tab.select('Question', title);
      assert.match(await tab.text('summary'), /^(?!.*undefined).+\.$/, title);
      assert.ok(await tab.tile('a1').isVisible(), title);
      assert.deepEqual(runInShell(await tab.text('curl')), await tab.json(), title);
    }
  });
}

flow('the address holds the puzzle', { hash: '#shape=hex' }, async (tab) => {
  await tab.select('Question', "Knight's trip");
  await tab.type('Size', '7');
  await tab.place('Obstacle', 'c5', 'f9');
  await tab.check('May land on a stop again');
  await tab.page.getByRole('link', { name: 'Routes' }).click();
  const shared = await Playground.open(browser, tab.page.url());
  assert.match(await shared.text('curl'), /hex\/knight-trip\?board=7.*blocked=c5\+f9&revisit=true/);
  assert.deepEqual(await shared.json(), await tab.json());
  await shared.page.context().close();

  await tab.page.goto(`${keima.url}/#question=moves&piece=king&from=a1`);
  await tab.page.getByText('3 moves from a1.').waitFor();
});

flow('a senseless address falls back', { hash: '#shape=3d&question=x&piece=y' }, async (tab) => {
  assert.equal(await tab.text('summary'), 'b1 to g7 takes 5 moves.');
});

flow('an error shows as text, and a click mends it', { expectsRefusals: true }, async (tab) => {
  await tab.type('Target', '<b>it</b>');
  assert.match(await tab.text('problem'), /<b>it<\/b>/);
  assert.equal(await tab.text('problem'), (await tab.json()).detail);
  assert.equal(await tab.text('summary'), '');
  assert.equal(await tab.field('Target').getAttribute('aria-invalid'), 'true');
  await tab.assertAccessible();
  await tab.place('Target', 'c3');
  assert.equal(await tab.text('problem'), '');
  assert.equal(await tab.text('summary'), 'b1 to c3 takes 1 move.');
});

flow('a lost server is reported', {}, async (tab) => {
  await tab.page.context().setOffline(true);
  await tab.type('Size', '9');
  assert.equal(await tab.text('problem'), 'The server cannot be reached.');
  tab.faults = tab.faults.filter((fault) => !fault.includes('ERR_INTERNET_DISCONNECTED'));
});

const permissions = ['clipboard-read', 'clipboard-write'];

flow('the copied line survives a shell', { permissions, expectsRefusals: true }, async (tab) => {
  await tab.type('Target', `it's "$HOME" [1]`);
  await tab.page.getByRole('button', { name: 'Copy' }).click();
  await tab.page.getByRole('button', { name: 'Copied' }).waitFor();
  const line = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.match(runInShell(line).detail, /it's "\$HOME" \[1\]/);
});

flow('a list too long for a URL goes by POST', { hash: '#board=50' }, async (tab) => {
  const wall = Array.from({ length: 1500 }, (_, i) => `${(i % 50) + 1},${20 + Math.floor(i / 50)}`);
  await tab.type('Obstacles', wall.join(' '));
  assert.equal(await tab.text('summary'), '2,1 to 7,7 takes 5 moves.');
  assert.deepEqual(runInShell(await tab.text('curl')), await tab.json());
});

flow('a board too large to draw still has its answer', { expectsRefusals: true }, async (tab) => {
  await tab.type('Size', '1000000');
  await tab.type('Target', '1000000,1000000');
  assert.equal(await tab.text('summary'), '2,1 to 1000000,1000000 takes 666,667 moves.');
  assert.ok(await tab.page.getByText('This answer is not drawn.').isVisible());
  assert.ok(await tab.page.locator('#board').isHidden());
  assert.match(await tab.text('json'), /The curl line gets the rest\.$/);
});

flow('a slow answer shows progress and loses to a newer one', {}, async (tab) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const deliveries = [];
  await tab.page.route(/to=h8/, (route) => deliveries.push(released.then(() => route.continue())));
  await tab.tile('h8').click();
  await tab.page.getByRole('progressbar').waitFor();

  await tab.place('Target', 'c3');
  release();
  await Promise.all(deliveries);
  // The held answers, if still wanted, come back ahead of this one.
  await tab.page.evaluate(async () => (await fetch('knight/tour?board=100')).text());
  assert.equal(await tab.text('summary'), 'b1 to c3 takes 1 move.');
  assert.equal(await tab.text('problem'), '');
  assert.ok(await tab.page.getByRole('progressbar').isHidden());
});

flow('the keyboard alone works both boards', {}, async (tab) => {
  const tabTo = async (id) => {
    for (let presses = 0; !(await tab.page.locator(`#${id}:focus-within`).count()); presses++) {
      assert.ok(presses < 60, `Tab never reaches #${id}`);
      await tab.press('Tab');
    }
  };
  await tabTo('board');
  await tab.press('ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'ArrowUp', 'Enter');
  assert.equal(await tab.text('summary'), 'b1 to c3 takes 1 move.');
  await tab.press('Tab', 'ArrowRight', 'Shift+Tab', 'ArrowDown', 'Space');
  assert.equal(await tab.field('Obstacles').inputValue(), 'c2');
  assert.ok(await tab.page.locator('.cursor').isVisible());

  await tab.page.getByRole('link', { name: 'Routes' }).focus();
  await tabTo('puzzle');
  await tab.press('ArrowRight');
  await tabTo('board');
  await tab.press('ArrowRight', 'ArrowUp', 'Enter', 'ArrowLeft', 'Enter');
  assert.equal(await tab.field('Obstacles').inputValue(), 'd4 c3');
});

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 320, height: 640 }, hasTouch: true },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  for (const [colorScheme, hash] of [['light', '#question=trip'], ['dark', '#shape=hex']]) {
    const name = `a ${screen} in ${colorScheme} mode fits, and axe finds nothing`;
    flow(name, { ...options, colorScheme, hash }, async (tab) => {
      const { width, background } = await tab.page.evaluate(() => ({
        width: document.documentElement.scrollWidth,
        background: getComputedStyle(document.body).backgroundColor,
      }));
      assert.ok(width <= options.viewport.width, `the page is ${width} pixels wide`);
      assert.equal(Number(/\d+/.exec(background)) < 128, colorScheme === 'dark');
      await tab.assertAccessible();
    });
  }
}

flow('the list of routes is whole, and its links work', {}, async (tab) => {
  const links = await tab.page
    .locator('#routes a')
    .evaluateAll((all) => all.map(({ text, href }) => ({ text, href })));
  const described = Object.keys(description.paths).filter((path) => path !== '/');
  assert.deepEqual(
    new Set(links.flatMap(({ text }) => routesOf(text))),
    new Set(described.flatMap(routesOf)),
  );
  for (const { text, href } of links) {
    assert.ok(routesOf(text).includes(new URL(href).pathname), `${text} links to ${href}`);
    assert.equal((await fetch(href)).status, 200, href);
  }
});
