// The page at /docs, in a browser and under a path prefix.
import { AxeBuilder } from '@axe-core/playwright';
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { startChromium } from './support/chromium.js';
import { startKeima } from './support/keima.js';
import { operations, routesOf } from './support/openapi.js';
import { underPrefix } from './support/prefix.js';

const keima = await startKeima();
const proxy = await underPrefix(keima.url);
const browser = await startChromium();
after(async () => {
  await browser.close();
  proxy.stop();
  await keima.stop();
});

/** The page, and its console errors, exceptions and requests outside the prefix. */
async function open(path, options) {
  const page = await (await browser.newContext(options)).newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (sent) => sent.url().startsWith(proxy.url) || faults.push(sent.url()));
  await page.goto(proxy.url + path);
  await page.locator('main[aria-busy="false"]').waitFor();
  return { page, faults };
}

async function run(article, target) {
  await article.getByRole('textbox', { name: 'Path and query' }).fill(target);
  await article.getByRole('button', { name: 'Run' }).click();
  return article.getByRole('status').filter({ hasNotText: 'Asking' }).textContent();
}

const distance = (page) => page.locator('article:has(#piece-distance)');

test('every route is there with its parameters, and every link leads somewhere', async () => {
  const { page, faults } = await open('/docs');
  const articles = await page.locator('article').evaluateAll((all) =>
    all.map((article) => ({
      path: article.querySelector('h3').textContent,
      names: [...article.querySelectorAll('dt code, .options a')].map((each) => each.textContent),
    })),
  );
  for (const { path, parameters } of operations) {
    const article = articles.find((each) => [each.path, ...routesOf(each.path)].includes(path));
    const missing = parameters.filter(({ name }) => !article.names.includes(name));
    assert.deepEqual(missing, [], path);
  }
  const { ids, targets } = await page.evaluate(() => ({
    ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
    targets: [...document.querySelectorAll('a[href^="#"]')].map(({ hash }) => hash.slice(1)),
  }));
  assert.equal(new Set(ids).size, ids.length);
  assert.deepEqual(targets.filter((target) => !ids.includes(target)), []);
  assert.deepEqual(faults, []);
});

test('every example runs in every way, and every diagram loads', async () => {
  const { page, faults } = await open('/docs');
  const statuses = await page.evaluate(async () => {
    const runEveryWay = async (article) => {
      const [way, format, status] = article.querySelectorAll('select, [role="status"]');
      const seen = [];
      for (const image of article.querySelectorAll('img')) {
        image.loading = 'eager';
        await image.decode();
      }
      // Every format by GET, and then every way in the usual format.
      for (const option of [...[...format.options].reverse(), ...way.options]) {
        option.selected = true;
        option.parentElement.dispatchEvent(new Event('change'));
        await new Promise((changed) => {
          new MutationObserver(changed).observe(status, { childList: true });
        });
        seen.push(`${status.textContent} for ${article.firstChild.textContent}, ${option.text}`);
      }
      return seen;
    };
    return (await Promise.all([...document.querySelectorAll('article')].map(runEveryWay))).flat();
  });
  assert.ok(statuses.length > 100);
  assert.deepEqual(statuses.filter((status) => !status.startsWith('200 ')), []);
  assert.deepEqual(faults, []);
});

test('an edited example shows its answer, picture or error, and its curl line works', async () => {
  const { page } = await open('/docs');
  const article = distance(page);
  assert.equal(await run(article, '/rook/distance?from=a1&to=h8&format=svg'), '200 image/svg+xml');
  await article.getByRole('img').evaluate((image) => image.decode());

  assert.match(await run(article, '/rook/distance?from=a1&to=<b>x'), /^400 /);
  assert.match(await article.locator('pre').textContent(), /<b>x/);

  await article.getByRole('combobox', { name: 'Method' }).selectOption('POST: Spreadsheet');
  await article.getByRole('textbox', { name: 'Body' }).fill("# the king's way\na1 h8\n");
  await run(article, '/king/distance?format=value');
  assert.equal(await article.locator('pre').textContent(), '7\n');
  const line = await article.locator('.curl').textContent();
  const env = { ...process.env, no_proxy: '*' };
  assert.equal((await promisify(execFile)('sh', ['-c', line], { env })).stdout, '7\n');

  await page.context().setOffline(true);
  assert.equal(await run(article, '/king/distance'), 'The server did not answer.');
});

test('it opens on a request to run, with its answer and picture in sight', async () => {
  const { page } = await open('/docs', { viewport: { width: 1280, height: 720 } });
  const first = page.locator('.first');
  assert.equal(await run(first, '/rook/path?from=a1&to=h8'), '200 application/json');
  assert.match(await first.locator('pre').textContent(), /"a1", "a8", "h8"/);
  const diagram = first.getByRole('img');
  assert.match(await diagram.getAttribute('src'), /rook\/path\?from=a1&to=h8&format=svg$/);
  const { y, height } = await diagram.boundingBox();
  assert.ok(y + height <= 720, `down to ${y + height}`);
});

test('a typed query outlasts a change of format or method', async () => {
  const article = distance((await open('/docs')).page);
  const target = article.getByRole('textbox', { name: 'Path and query' });
  const format = article.getByRole('combobox', { name: 'Format' });
  await target.fill('/king/distance?format=text&from=1,1&to=h8');
  assert.equal(await format.inputValue(), 'text');
  await format.selectOption('value');
  await article.getByText('7', { exact: true }).waitFor();
  await article.getByRole('combobox', { name: 'Method' }).selectOption('POST: JSON');
  assert.equal(await target.inputValue(), '/king/distance?from=1,1&to=h8&format=value');
});

test('what a question needs is marked as required', async () => {
  const { page } = await open('/docs');
  const required = (id) => page.locator(`article:has(#${id}) dt:has(.required) code`);
  assert.deepEqual(await required('piece-paths').allTextContents(), ['from', 'to']);
  assert.deepEqual(await required('piece-tour').allTextContents(), []);
});

test('the search leaves what has all the words, and a link brings the rest back', async () => {
  const { page } = await open('/docs');
  const search = page.getByRole('searchbox');
  const shown = () => page.locator('main h3:visible').allTextContents();
  await search.fill('Farthest  CELLS');
  assert.deepEqual(await shown(), ['/{piece}/map', '/hex/{piece}-map']);
  assert.equal(await page.locator('#matches').textContent(), '2 matches');
  assert.equal(await page.locator('#contents ul ul a:visible').count(), 2);
  await page.locator('article:visible').first().getByRole('link', { name: 'blocked' }).click();
  assert.ok(await page.locator('#parameter-blocked').isVisible());
  await search.fill('zugzwang');
  assert.deepEqual(await shown(), []);
});

test('the search finds a route by any piece, and by a whole address', async () => {
  const { page } = await open('/docs');
  const searches = {
    '/knight/distance': '/{piece}/distance',
    'knight trip': '/{piece}/trip',
    '/hex/camel-map': '/hex/{piece}-map',
    'http://localhost:8080/rook/path?from=a1&to=b2': '/{piece}/path',
  };
  for (const [typed, path] of Object.entries(searches)) {
    await page.getByRole('searchbox').fill(typed);
    const shown = await page.locator('main h3:visible').allTextContents();
    assert.ok(shown.includes(path) && !shown.includes('/{piece}/cover'), `${typed}: ${shown}`);
  }
});

test('a link to a route opens there, and a closing slash does no harm', async () => {
  const { page, faults } = await open('/docs#hex-cells');
  const { y } = await page.locator('#hex-cells').boundingBox();
  assert.ok(y >= 0 && y < 100, `at ${y}`);
  await page.goto(`${proxy.url}/docs/`);
  await distance(page).waitFor();
  assert.deepEqual(faults, []);
});

const screens = {
  'a light desktop': { viewport: { width: 1280, height: 800 }, colorScheme: 'light' },
  'a dark phone': { viewport: { width: 320, height: 640 }, colorScheme: 'dark' },
};

for (const [name, options] of Object.entries(screens)) {
  test(`it fits ${name}, and is accessible there`, async () => {
    const { page } = await open('/docs', options);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, options.viewport.width);
    // The routes are all built alike, and to check each would take axe many seconds.
    await page.locator('article:nth-of-type(n+2)').evaluateAll((all) => {
      all.forEach((each) => each.remove());
    });
    await distance(page).getByRole('combobox', { name: 'Method' }).selectOption('POST: JSON');
    const { violations } = await new AxeBuilder({ page }).analyze();
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  });
}
