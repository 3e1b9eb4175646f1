// The fetch client that orval generates from openapi.yaml. tsc checks this file before it runs.
import assert from 'node:assert/strict';
import { after, mock, test } from 'node:test';
import * as client from './generated/orval.js';
import { startKeima } from './support/keima.js';
import { description } from './support/openapi.js';

const keima = await startKeima();
after(() => keima.stop());

// The client's addresses are relative, as on a page that keima's own host serves.
const realFetch = globalThis.fetch;
/** @type {typeof realFetch} */
const fetchFromKeima = (target, options) => realFetch(keima.url + target, options);
mock.method(globalThis, 'fetch', fetchFromKeima);

/**
 * The JSON of a call that must succeed.
 * @template {{status: number, data: unknown}} Response
 * @param {Promise<Response>} call
 */
async function json(call) {
  const { status, data } = await call;
  assert.equal(status, 200, JSON.stringify(data));
  assert.equal(typeof data, 'object');
  return /** @type {Exclude<Extract<Response, {status: 200}>['data'], string>} */ (data);
}

test('every GET gives the JSON of its example', async () => {
  /** @type {Record<string, any>} */
  const calls = client;
  for (const [path, { get, post }] of Object.entries(description.paths)) {
    if (post !== undefined) {
      const { summary, value } = get.responses[200].content['application/json'].examples.usual;
      const query = Object.fromEntries(new URLSearchParams(summary.split('?')[1]));
      const piece = path.includes('{piece}') ? ['knight'] : [];
      assert.deepEqual(await json(calls[get.operationId](...piece, query)), value, summary);
    }
  }
});

test('answers have their types, and lists go as lists', async () => {
  const way = await json(client.getPath('rook', { from: 'a1', to: 'b3', blocked: ['a2', 'c2'] }));
  assert.equal(way.path?.join(), 'a1,b1,b3');

  const game = await json(client.getLegal({ play: ['f3', 'e5', 'g4', 'Qh4#'] }));
  /** @type {['white' | 'black', 'playing' | 'checkmate' | 'stalemate' | 'draw']} */
  const state = [game.turn, game.status];
  assert.deepEqual([...state, game.draw], ['white', 'checkmate', null]);
});

test('a POST takes a question or a batch', async () => {
  const one = await json(client.postLegal({ play: ['e2e4'] }));
  assert.equal(Array.isArray(one) || one.turn, 'black');
  const batch = await json(client.postKnightDistance([{ to: 'h8' }, { to: 'b3' }], { from: 'a1' }));
  assert.deepEqual(Array.isArray(batch) && batch.map(({ distance }) => distance), [6, 1]);
});

test('text and pictures are strings, and errors are problems', async () => {
  const pair = { from: 'a1', to: 'h8' };
  assert.equal((await client.getKnightDistance({ ...pair, format: 'value' })).data, '6\n');
  assert.equal((await client.postKnightDistance(pair, { format: 'value' })).data, '6\n');
  const picture = await client.getKnightDistance({ ...pair, format: 'svg' });
  assert.match(String(picture.data), /^<svg/);
  const refusal = await client.getKnightDistance({ ...pair, to: 'i9' });
  assert.equal(refusal.status === 400 && refusal.data.code, 'off-board');
});
