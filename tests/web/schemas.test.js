// Real answers against the schemas and examples of openapi.yaml.
import Ajv from 'ajv/dist/2020.js';
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startKeima } from './support/keima.js';
import { description, operations, resolved, routesOf, source } from './support/openapi.js';
import { underPrefix } from './support/prefix.js';

const keima = await startKeima();
after(() => keima.stop());

const ajv = new Ajv({ allowUnionTypes: true, formats: { int64: true, double: true } });

/** A schema with its references written out. It allows more fields only if it is open. */
function expanded(node, { open }) {
  if (Array.isArray(node)) {
    return node.map((item) => expanded(item, { open }));
  }
  if (typeof node !== 'object' || node === null) {
    return node;
  }
  const members = Object.entries(resolved(node));
  const schema = Object.fromEntries(members.map(([key, item]) => [key, expanded(item, { open })]));
  return 'properties' in schema ? { ...schema, additionalProperties: open } : schema;
}

// To compile a schema takes far longer than to use it.
const validators = new Map();

function assertValid(schema, value, { open = false } = {}) {
  const key = JSON.stringify([schema, open]);
  if (!validators.has(key)) {
    validators.set(key, ajv.compile(expanded(schema, { open })));
  }
  const validate = validators.get(key);
  assert.ok(validate(value), `${ajv.errorsText(validate.errors)} in ${JSON.stringify(value)}`);
}

function operationFor(method, target) {
  const route = target.split('?')[0];
  return operations.find((each) => each.method === method && routesOf(each.path).includes(route));
}

/** Makes a call, and checks that its status, media type and body are as described. */
async function call(method, target, body) {
  const { responses, requestBody } = operationFor(method, target);
  if (typeof body === 'object' && !(body instanceof FormData)) {
    assertValid(requestBody.content['application/json'].schema, body, { open: true });
    body = JSON.stringify(body);
  }
  const response = await fetch(keima.url + target, { method, body });
  const { status } = response;
  const type = response.headers.get('Content-Type').split(';')[0];
  const value = await (/[/+]json$/.test(type) ? response.json() : response.text());
  const { content } = resolved(responses[status] ?? responses.default);
  const { schema } = content[type] ?? content['*/*'];
  assert.ok(
    type in content || schema.description.includes(type),
    `${method} ${target} is not described as giving ${type}`,
  );
  assertValid(schema, value);
  return { status, type, value };
}

async function answerTo(method, target, body) {
  const { status, value } = await call(method, target, body);
  assert.equal(status, 200, `${method} ${target}: ${value.detail}`);
  return value;
}

/** The values that the parameters have as examples, or with `default` as their defaults. */
function valuesOf({ parameters }, keyword) {
  const entries = parameters
    .filter((parameter) => parameter.in === 'query')
    .map(({ name, schema, ...rest }) => [name, rest[keyword] ?? resolved(schema)[keyword]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** A list is its name repeated, which is OpenAPI's usual style. */
function queryOf(values) {
  const pairs = Object.entries(values).flatMap(([name, value]) =>
    [value].flat().map((item) => [name, item]),
  );
  return new URLSearchParams(pairs).toString();
}

function upload(text, fields = {}) {
  const form = new FormData();
  Object.entries(fields).forEach(([name, value]) => form.append(name, value));
  form.append('file', new Blob([text]), 'questions.txt');
  return form;
}

const questions = operations.filter(
  ({ method, path }) => method === 'GET' && 'post' in description.paths[path],
);

/** What the route's piece adds to the question; null if the question is not for that piece. */
function forPiece(route) {
  const mayTour = /(knight|king|wazir|piece)[/-]tour/.test(route);
  if ((route.endsWith('tour') && !mayTour) || /^\/hex\/(camel|zebra)/.test(route)) {
    return null;
  }
  if (route.startsWith('/hex/pawn')) {
    return { board: 'glinski' };
  }
  return /\/piece\b/.test(route) ? { betza: 'K' } : {};
}

for (const operation of questions) {
  test(`${operation.path} answers as described, however it is asked`, async () => {
    // A body's example is never empty, as a query's may be.
    const { content } = operationFor('POST', routesOf(operation.path)[0]).requestBody;
    const example = content['application/json'].examples.usual.value;
    // Where an example chooses its board, a tiny one keeps every piece's counts quick.
    const tiny = 'board' in example ? { board: 2 } : {};
    for (const route of routesOf(operation.path).filter(forPiece)) {
      const question = { ...example, ...tiny, ...forPiece(route) };
      const query = queryOf(question);
      const answer = await answerTo('GET', `${route}?${query}`);
      assert.deepEqual(await answerTo('POST', route, query), answer);
      assert.deepEqual(await answerTo('POST', route, question), answer);
      assert.deepEqual(await answerTo('POST', route, [question, question]), [answer, answer]);
      assert.deepEqual(await answerTo('POST', route, upload(JSON.stringify(question))), answer);
      const lines = await answerTo('POST', route, `${JSON.stringify(question)}\n`.repeat(2));
      assert.equal(lines, `${JSON.stringify(answer)}\n`.repeat(2));
      for (const format of ['text', 'value', 'svg']) {
        await answerTo('GET', `${route}?${query}&format=${format}`);
      }
    }
  });
}

/** Each body that a tool can make of the examples. A form gets a value for each of its fields. */
function exampleBodies({ content }) {
  const fields = Object.entries(content['application/x-www-form-urlencoded'].schema.properties);
  assert.ok(fields.every(([, { type }]) => type === 'string'));
  return [
    ...Object.values(content)
      .flatMap(({ examples = {} }) => Object.values(examples))
      .map(({ value }) => value),
    queryOf(Object.fromEntries(fields.map(([name, { examples }]) => [name, examples[0]]))),
    content['application/x-ndjson'].example,
    upload(content['text/plain'].examples.usual.value),
  ];
}

test('every operation works with all its examples and defaults, as in Swagger UI', async () => {
  for (const operation of operations) {
    const { method, path, parameters, requestBody } = operation;
    const route = path.replace('{piece}', parameters.find((each) => each.in === 'path')?.example);
    const query = queryOf({ ...valuesOf(operation, 'default'), ...valuesOf(operation, 'example') });
    for (const body of method === 'POST' ? exampleBodies(requestBody) : [undefined]) {
      await answerTo(method, `${route}?${query}`, body);
    }
  }
});

test('the description is served as it stands, and the same in JSON', async () => {
  assert.equal(await answerTo('GET', '/openapi.yaml'), source);
  assert.deepEqual(await answerTo('GET', '/openapi.json'), description);
});

test('its server is found under a path prefix', async (context) => {
  const proxy = await underPrefix(keima.url);
  context.after(() => proxy.stop());
  const { href } = new URL(description.servers[0].url, `${proxy.url}/openapi.yaml`);
  assert.equal(await (await fetch(`${href.replace(/\/$/, '')}/healthz`)).text(), 'ok\n');
});

test('nulls are as described', async () => {
  const nulls = {
    '/hex/bishop-distance?from=f6&to=f7': 'distance',
    '/hex/bishop-path?from=f6&to=f7': 'path',
    '/hex/bishop-paths?from=f6&to=f7': 'distance',
    '/hex/knight-trip?board=2&stops=a1,b2': 'lower_bound',
    '/hex/knight-tour?board=2': 'tour',
    '/square/between?from=a1&to=a1': 'between',
    '/queen/placement?board=3&number=3': 'cells',
    '/queen/placements?pieces=Qa1,Qa2': 'number',
    '/piece/walks?jumps=1,0;0,1&from=a1&to=c3': 'length',
  };
  for (const [target, field] of Object.entries(nulls)) {
    assert.equal((await answerTo('GET', target))[field], null, target);
  }
  assert.equal((await answerTo('GET', '/bishop/map?from=a1')).distances[0][1], null);
});

test('errors are as described', async () => {
  const good = { from: 'a1', to: 'b2' };
  const faults = [
    ['bad-parameter', 'parameter', 'GET', '/king/moves?from=a1&leap=1,3'],
    ['bad-cell', 'parameter', 'GET', '/hex/color?cell=1,1'],
    ['over-limit', 'detail', 'GET', '/knight/map?from=a1&board=5000'],
    ['bad-body', 'line', 'POST', '/knight/distance', 'e2 e4\ne2\n'],
    ['off-board', 'index', 'POST', '/knight/distance', [good, { ...good, to: 'i9' }]],
  ];
  for (const [code, field, ...request] of faults) {
    const { value } = await call(...request);
    assert.equal(value.code, code);
    assert.ok(field in value, `${code} lacks ${field}`);
  }
});

test('every default is what the server assumes', async () => {
  for (const operation of questions) {
    const question = valuesOf(operation, 'example');
    const [route] = routesOf(operation.path);
    for (const target of [route, `${route}?format=svg`]) {
      assert.deepEqual(
        await answerTo('POST', target, { ...question, ...valuesOf(operation, 'default') }),
        await answerTo('POST', target, question),
      );
    }
  }
});

test('every example of an answer is what the server says', async () => {
  const { Failed } = description.components.responses;
  const examples = [
    ...questions.map(({ responses }) => responses[200].content['application/json'].examples.usual),
    ...Object.values(Failed.content['application/problem+json'].examples),
  ];
  for (const { summary, value } of examples) {
    assert.deepEqual((await call(...summary.split(' '))).value, value, summary);
  }
});
