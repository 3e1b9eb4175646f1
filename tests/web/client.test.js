// A client generated from openapi.yaml. tsc checks this file strictly before it runs.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import createClient from 'openapi-fetch';
import { startKeima } from './support/keima.js';
import { operations } from './support/openapi.js';

/** @import { Client } from 'openapi-fetch' */
/** @import { components, paths } from './generated/keima.js' */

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
const king = /** @type {const} */ ({ piece: 'king' });
const knights = /** @type {const} */ ({ piece: 'knight' });
const pair = { from: 'a1', to: 'b3' };
const start = { from: 'a1' };
const cell = { cell: 'a1' };

/** @template T @param {T} query */
const asking = (query) => ({ params: { query } });
/** @template T @param {T} query */
const askingRook = (query) => ({ params: { path, query } });
/** @template T @param {T} body */
const postingRook = (body) => ({ params: { path }, body });
/** @template T @param {T} query */
const askingKing = (query) => ({ params: { path: king, query } });
/** @template T @param {T} body */
const postingKing = (body) => ({ params: { path: king }, body });
/** @template T @param {T} query */
const askingKnight = (query) => ({ params: { path: knights, query } });
/** @template T @param {T} body */
const postingKnight = (body) => ({ params: { path: knights }, body });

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
    GET('/{piece}/trip', askingKnight(stops)),
    POST('/{piece}/trip', postingKnight(stops)),
  );
  assert.equal(trip.lower_bound, 2);

  const { tour } = await both(
    GET('/{piece}/tour', askingKnight({})),
    POST('/{piece}/tour', postingKnight({})),
  );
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
    GET('/hex/{piece}-trip', askingKnight(stops)),
    POST('/hex/{piece}-trip', postingKnight(stops)),
  );
  assert.equal(trip.distance, 2);

  const { tour } = await both(
    GET('/hex/{piece}-tour', askingKnight({})),
    POST('/hex/{piece}-tour', postingKnight({})),
  );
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

test('other pieces, and moves of their own', async () => {
  const stops = { stops: ['a1', 'c3', 'b2'], ordered: true };
  const near = { ...start, within: 1 };
  const small = { board: 3 };
  const answers = await Promise.all([
    both(GET('/{piece}/trip', askingKing(stops)), POST('/{piece}/trip', postingKing(stops))),
    both(GET('/{piece}/tour', askingKing(small)), POST('/{piece}/tour', postingKing(small))),
    both(GET('/{piece}/reach', askingKing(near)), POST('/{piece}/reach', postingKing(near))),
    both(
      GET('/hex/{piece}-trip', askingKing(stops)),
      POST('/hex/{piece}-trip', postingKing(stops)),
    ),
    both(
      GET('/hex/{piece}-tour', askingKing(small)),
      POST('/hex/{piece}-tour', postingKing(small)),
    ),
    both(
      GET('/hex/{piece}-reach', askingKing(near)),
      POST('/hex/{piece}-reach', postingKing(near)),
    ),
  ]);
  const [trip, tour, reach, hexTrip, hexTour, hexReach] = answers;
  assert.deepEqual([trip.distance, tour.tour?.length, reach.cells.length], [5, 9, 4]);
  assert.deepEqual([hexTrip.stops, hexTour.tour?.length], [stops.stops, 19]);
  assert.equal(hexReach.cells.length, 6);

  const piece = /** @type {const} */ ({ piece: 'piece' });
  const { moves } = await both(
    GET('/{piece}/moves', { params: { path: piece, query: { ...start, jumps: '0,1;2,0' } } }),
    POST('/{piece}/moves', { params: { path: piece }, body: { ...start, jumps: [[0, 1], '2,0'] } }),
  );
  assert.equal(moves.join(), 'a2,c1');
});

test('positions', async () => {
  const rooks = { pieces: ['Ra1', 'ra3'] };
  const onA2 = { ...rooks, cell: 'a2', by: /** @type {const} */ ('black') };
  const { captures } = await answer(GET('/{piece}/moves', askingRook({ ...start, ...rooks })));
  assert.equal(captures?.join(), 'a3');

  for (const board of /** @type {const} */ (['square', 'hex'])) {
    const [{ attackers }, { attacked }, { pairs }, { pieces }] = await Promise.all([
      both(GET(`/${board}/attackers`, asking(onA2)), POST(`/${board}/attackers`, { body: onA2 })),
      both(GET(`/${board}/attacked`, asking(rooks)), POST(`/${board}/attacked`, { body: rooks })),
      both(GET(`/${board}/peaceful`, asking(rooks)), POST(`/${board}/peaceful`, { body: rooks })),
      both(GET(`/${board}/position`, asking(rooks)), POST(`/${board}/position`, { body: rooks })),
    ]);
    assert.deepEqual([attackers, attacked[0], pairs[0]], [['a3'], 'a2', ['a1', 'a3']]);
    assert.deepEqual(pieces, rooks.pieces);
  }

  for (const grid of ['S#/.E', ['S#', '.E'], [['S', 1], [0, 'E']]]) {
    const maze = await both(
      GET('/{piece}/path', askingRook({ grid: 'S#/.E' })),
      POST('/{piece}/path', postingRook({ grid })),
    );
    assert.equal(maze.path?.join(), 'a2,a1,b1');
  }
});

test('threats and games', async () => {
  const pin = { pieces: ['Ka1', 'Na2', 'ra4'] };
  const games = /** @type {const} */ ([
    ['square', 'e2e4', 20],
    ['hex', 'e4e5', 50],
  ]);
  for (const [board, play, replies] of games) {
    const [{ pinned }, { turn, moves }] = await Promise.all([
      both(GET(`/${board}/threats`, asking(pin)), POST(`/${board}/threats`, { body: pin })),
      both(GET(`/${board}/legal`, asking({ play })), POST(`/${board}/legal`, { body: { play } })),
    ]);
    assert.deepEqual([pinned, turn, moves.length], [['a2'], 'black', replies]);
  }
});

test('placements and covers', async () => {
  const small = { board: 2 };
  const [get, post] = [askingRook(small), postingRook(small)];
  const ways = await Promise.all([
    both(GET('/{piece}/placement', get), POST('/{piece}/placement', post)),
    both(GET('/{piece}/cover', get), POST('/{piece}/cover', post)),
    both(GET('/hex/{piece}-placement', get), POST('/hex/{piece}-placement', post)),
    both(GET('/hex/{piece}-cover', get), POST('/hex/{piece}-cover', post)),
  ]);
  assert.deepEqual(ways.map(({ cells }) => cells?.length), [2, 2, 3, 1]);

  const counts = await Promise.all([
    both(GET('/{piece}/placements', get), POST('/{piece}/placements', post)),
    both(GET('/{piece}/covers', get), POST('/{piece}/covers', post)),
    both(GET('/hex/{piece}-placements', get), POST('/hex/{piece}-placements', post)),
    both(GET('/hex/{piece}-covers', get), POST('/hex/{piece}-covers', post)),
  ]);
  assert.deepEqual(counts.map(({ count }) => count), ['2', '6', '2', '1']);

  const { number } = await both(
    GET('/{piece}/placement', askingRook({ number: /** @type {const} */ ('width') })),
    POST('/{piece}/placement', postingRook({ number: 8 })),
  );
  assert.equal(number, 8);
});

test('walks, counted and checked', async () => {
  const step = { ...start, length: 1 };
  const [square, hex] = await Promise.all([
    both(GET('/{piece}/walks', askingKing(step)), POST('/{piece}/walks', postingKing(step))),
    both(
      GET('/hex/{piece}-walks', askingKing(step)),
      POST('/hex/{piece}-walks', postingKing(step)),
    ),
  ]);
  assert.deepEqual([square.probability, hex.count], [3 / 8, '5']);

  const walk = { cells: ['a1', 'b2'] };
  const [no, yes] = await Promise.all([
    both(GET('/{piece}/verify', askingRook(walk)), POST('/{piece}/verify', postingRook(walk))),
    both(
      GET('/hex/{piece}-verify', askingRook(walk)),
      POST('/hex/{piece}-verify', postingRook(walk)),
    ),
  ]);
  assert.deepEqual([no.result, yes.result, yes.reason], [false, true, undefined]);
});

test('counts of tours', async () => {
  const loops = { board: 2, closed: true };
  const [square, hex] = await Promise.all([
    both(GET('/{piece}/tours', askingKing(loops)), POST('/{piece}/tours', postingKing(loops))),
    both(
      GET('/hex/{piece}-tours', askingKing(loops)),
      POST('/hex/{piece}-tours', postingKing(loops)),
    ),
  ]);
  assert.deepEqual([square.count, hex.starts.length], ['3', 7]);
});

test('JSON Lines, and a file from a form', async () => {
  /** @type {Client<paths, 'application/x-ndjson'>} */
  const linesClient = createClient({ baseUrl: keima.url, bodySerializer: String });
  const { data } = await linesClient.POST('/square/is-white', {
    body: '{"cell":"a1"}\n{"cell":"a2"}\n',
    parseAs: 'text',
  });
  assert.equal(data, '{"cell":"a1","result":false}\n{"cell":"a2","result":true}\n');

  /** @type {components['schemas']['Upload']} */
  const body = { file: 'a1 h8\ne2 e4\n' };
  const form = new FormData();
  form.append('format', 'value');
  form.append('file', new Blob([body.file]), 'pairs.txt');
  const uploaded = await POST('/knight/distance', {
    body,
    bodySerializer: () => form,
    parseAs: 'text',
  });
  assert.equal(uploaded.data, '6\n2\n');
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
    GET('/hex/{piece}-distance', { params: { path, query: start } }),
    // @ts-expect-error there are no dragons
    GET('/{piece}/moves', { params: { path: { piece: 'dragon' }, query: start } }),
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
  assert.ok('paths' in (await answer(GET('/openapi.json'))));
  assert.match(await answer(GET('/docs', asText)), /^keima .* reference/);
  assert.match(await answer(GET('/metrics', asText)), /^# /);
  assert.equal(await answer(GET('/healthz', asText)), 'ok\n');
  assert.equal(await answer(GET('/readyz', asText)), 'ok\n');
});

test('the tests above call every operation', () => {
  assert.deepEqual(called, new Set(operations.map((each) => `${each.method} ${each.path}`)));
});
