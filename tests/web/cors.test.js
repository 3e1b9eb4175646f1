// The API as a page on another origin sees it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { startChromium } from './support/chromium.js';
import { startKeima } from './support/keima.js';

const browser = await startChromium();
const keima = await startKeima();
const site = createServer((request, response) => {
  response.setHeader('Content-Type', 'text/html');
  response.end(`<!doctype html><img alt="" src="${keima.url}/knight/path?from=a1&to=h8">`);
}).listen(0, '127.0.0.1');
await once(site, 'listening');

after(async () => {
  await browser.close();
  site.close();
  await keima.stop();
});

const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${site.address().port}/`);

function fetchInPage(target, options) {
  return page.evaluate(
    async ([url, init]) => {
      const response = await fetch(url, init);
      return { etag: response.headers.get('ETag'), json: await response.json() };
    },
    [keima.url + target, options],
  );
}

test('a JSON POST passes its preflight', async () => {
  const { json } = await fetchInPage('/knight/distance', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify([{ from: 'a1', to: 'h8' }]),
  });
  assert.deepEqual(json, [{ from: 'a1', to: 'h8', distance: 6 }]);
});

test('an <img> gets a diagram without asking for one', async () => {
  assert.ok((await page.locator('img').evaluate((image) => image.naturalWidth)) > 0);
});

test('scripts can read errors and ETags', async () => {
  assert.equal((await fetchInPage('/knight/moves?from=z9')).json.code, 'off-board');
  assert.match((await fetchInPage('/knight/moves?from=a1')).etag, /^".+"$/);
});

test("an application's own headers pass the preflight", async () => {
  const headers = { Authorization: 'Bearer x', traceparent: '00-1-2-01', 'X-Requested-With': 'x' };
  const { json } = await fetchInPage('/knight/distance?from=a1&to=h8', { headers });
  assert.equal(json.distance, 6);
});

test('FormData carries a file and parameters', async () => {
  const answer = await page.evaluate(async (url) => {
    const body = new FormData();
    body.append('file', new Blob(['a1 h8\na1 i9\n']));
    body.append('board', '9');
    body.append('format', 'value');
    return (await fetch(url, { method: 'POST', body })).text();
  }, `${keima.url}/knight/distance`);
  assert.equal(answer, '6\n6\n');
});
