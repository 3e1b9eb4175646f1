// A client generated from openapi.yaml. tsc checks this file strictly before it runs.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import createClient from 'openapi-fetch';
import { startKeima } from './support/keima.js';
import { operations } from './support/openapi.js';

/** @import { Client } from 'openapi-fetch' */
/** @import { paths } from './generated/keima.js' */

const keima = await startKeima();
after(() => keima.stop());

/** @type {Client<paths, 'application/json' | 'application/problem+json'>} */
const client = createClient({ baseUrl: keima.url });
const { GET, POST } = client;

const called = new Set();
client.use({
  onRequest({ request, schemaPath }) {
    called.add(`${request.method} ${schemaPath}`);
  },
});

/**
 * @template T
 * @param {Promise<{data?: T, error?: {detail: string}}>} call
 */
async function answer(call) {
  const { data, error } = await call;
  assert.ok(data, error?.detail);
  return data;
}

/**
 * Checks that a POST agrees with a GET, in type as well as in value.
 * @template T
 * @param {Promise<{data?: T, error?: {detail: string}}>} got
 * @param {Promise<{data?: NoInfer<T | T[]>, error?: {detail: string}}>} posted
 */
async function both(got, posted) {
  const [first, second] = await Promise.all([answer(got), answer(posted)]);
  assert.deepEqual(second, first);
  return first;
}

const path = /** @type {const} */ ({ piece: 'rook' });
const pair = { from: 'a1', to: 'b3' };
const start = { from: 'a1' };
const cell = { cell: 'a1' };

/** @template T @param {T} query */
const asking = (query) => ({ params: { query } });
/** @template T @param {T} query */
const askingRook = (query) => ({ params: { path, query } });
/** @template T @param {T} body */
const postingRook = (body) => ({ params: { path }, body });

test('pieces on squares', async () => {
  const knight = await both(
    GET('/knight/distance', asking(pair)),
    POST('/knight/distance', { body: pair }),
  );
  assert.equal(knight.distance, 1);

  const { distance } = await both(
    GET('/{piece}/distance', askingRook(pair)),
    POST('/{piece}/distance', postingRook(pair)),
  );
  assert.equal(distance, 2);

  const detour = { ...pair, blocked: ['a2', 'c2'] };
  const shortest = await both(
    GET('/{piece}/path', askingRook(detour)),
    POST('/{piece}/path', postingRook(detour)),
  );
  assert.equal(shortest.path?.join(), 'a1,b1,b3');

  const all = await both(
    GET('/{piece}/paths', askingRook({ ...pair, limit: 1 })),
    POST('/{piece}/paths', postingRook({ ...pair, limit: 1 })),
  );
  assert.deepEqual([BigInt(all.count), all.paths.length], [2n, 1]);

  const { moves } = await both(
    GET('/{piece}/moves', askingRook({ ...start, board: '3x2' })),
    POST('/{piece}/moves', postingRook({ ...start, board: '3x2' })),
  );
  assert.equal(moves.join(), 'a2,b1,c1');

  const { distances } = await both(
    GET('/{piece}/map', askingRook(start)),
    POST('/{piece}/map', postingRook(start)),
  );
  assert.equal(distances[7]?.[7], 2);

  const stops = { stops: ['a1', 'd4'], closed: false };
  const trip = await both(
    GET('/knight/trip', asking(stops)),
    POST('/knight/trip', { body: stops }),
  );
  assert.equal(trip.lower_bound, 2);

  const { tour } = await both(GET('/knight/tour'), POST('/knight/tour', { body: {} }));
  assert.equal(tour?.length, 64);
});

test('pieces on hexagons', async () => {
  const knight = await both(
    GET('/hex/knight-moves', asking({ from: 'f11' })),
    POST('/hex/knight-moves', { body: { from: 'f11' } }),
  );
  assert.equal(knight.moves.join(), 'd8,e8,g8,h8');

  const { distance } = await both(
    GET('/hex/{piece}-distance', askingRook(pair)),
    POST('/hex/{piece}-distance', postingRook(pair)),
  );
  assert.equal(distance, 2);

  const shortest = await both(
    GET('/hex/{piece}-path', askingRook(pair)),
    POST('/hex/{piece}-path', postingRook(pair)),
  );
  assert.equal(shortest.path?.join(), 'a1,a2,b3');

  const all = await both(
    GET('/hex/{piece}-paths', askingRook(pair)),
    POST('/hex/{piece}-paths', postingRook(pair)),
  );
  assert.deepEqual(all.paths[0], shortest.path);

  const { moves } = await both(
    GET('/hex/{piece}-moves', askingRook({ from: 'f6' })),
    POST('/hex/{piece}-moves', postingRook({ from: 'f6' })),
  );
  assert.equal(moves.length, 30);

  const { max } = await both(
    GET('/hex/{piece}-map', askingRook(start)),
    POST('/hex/{piece}-map', postingRook(start)),
  );
  assert.equal(max, 2);

  const stops = { stops: ['f11', 'd8'] };
  const trip = await both(
    GET('/hex/knight-trip', asking(stops)),
    POST('/hex/knight-trip', { body: stops }),
  );
  assert.equal(trip.distance, 2);

  const { tour } = await both(GET('/hex/knight-tour'), POST('/hex/knight-tour', { body: {} }));
  assert.equal(tour?.length, 91);
});

test('facts about cells', async () => {
  const hex = await both(GET('/hex/color', asking(cell)), POST('/hex/color', { body: cell }));
  const { cells } = await both(GET('/hex/cells'), POST('/hex/cells', { body: {} }));
  assert.equal(cells[0]?.color, hex.color);

  const { color } = await both(
    GET('/square/color', asking({ x: 1, y: 1 })),
    POST('/square/color', { body: { cell: [1, 1] } }),
  );
  assert.equal(color, 'dark');

  const verdicts = await Promise.all([
    both(GET('/square/is-white', asking(cell)), POST('/square/is-white', { body: cell })),
    both(GET('/square/same-color', asking(pair)), POST('/square/same-color', { body: pair })),
    both(
      GET('/square/{piece}-move', askingRook({ ...start, to: 'a8' })),
      POST('/square/{piece}-move', postingRook({ ...start, to: 'a8' })),
    ),
  ]);
  assert.equal(verdicts.map(({ result }) => result).join(), 'false,false,true');

  const { between } = await both(
    GET('/square/between', asking(pair)),
    POST('/square/between', { body: pair }),
  );
  assert.equal(between, null);
});

test('a batch', async () => {
  const answers = await answer(
    POST('/knight/distance', {
      params: { query: { from: 'a1' } },
      body: [{ to: 'h8' }, { to: [2, 4], leap: [1, 3], blocked: [[3, 3], 'd4'] }],
    }),
  );
  assert.ok(Array.isArray(answers));
  assert.equal(answers.map(({ distance }) => distance).join(), '6,1');
});

test('errors', async () => {
  const { error } = await POST('/knight/distance', { body: [pair, { ...pair, to: 'i9' }] });
  assert.deepEqual([error?.code, error?.parameter, error?.index], ['off-board', 'to', 1]);
});

test('what the types forbid, the server refuses', async () => {
  const results = await Promise.all([
    // @ts-expect-error to is required
    GET('/knight/distance', { params: { query: start } }),
    // @ts-expect-error there are no pawns
    GET('/{piece}/moves', { params: { path: { piece: 'pawn' }, query: start } }),
    // @ts-expect-error hexagons go by name
    POST('/hex/color', { body: { cell: [1, 1] } }),
  ]);
  assert.equal(results.map(({ error }) => error?.code).join(), 'bad-parameter,not-found,bad-cell');
});

test('answers that are not JSON', async () => {
  const asText = /** @type {const} */ ({ parseAs: 'text' });
  const query = /** @type {const} */ ({ ...pair, format: 'svg' });
  assert.match(await answer(GET('/knight/distance', { params: { query }, ...asText })), /^<svg/);
  assert.match(await answer(GET('/', asText)), /^keima/);
  assert.match(await answer(GET('/openapi.yaml', asText)), /^openapi: 3\.1/);
  assert.match(await answer(GET('/metrics', asText)), /^# /);
  assert.equal(await answer(GET('/healthz', asText)), 'ok\n');
  assert.equal(await answer(GET('/readyz', asText)), 'ok\n');
});

test('the tests above call every operation', () => {
  assert.deepEqual(called, new Set(operations.map((each) => `${each.method} ${each.path}`)));
});
