// Real answers against the schemas and examples of openapi.yaml.
import Ajv from 'ajv/dist/2020.js';
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startKeima } from './support/keima.js';
import { description, operations, resolved, routesOf, source } from './support/openapi.js';

const keima = await startKeima();
after(() => keima.stop());

const ajv = new Ajv({ allowUnionTypes: true, formats: { int64: true } });

/** A schema with its references written out. It allows more fields only if it is open. */
function expanded(node, { open }) {
  if (Array.isArray(node)) {
    return node.map((item) => expanded(item, { open }));
  }
  if (typeof node !== 'object') {
    return node;
  }
  const members = Object.entries(resolved(node));
  const schema = Object.fromEntries(members.map(([key, item]) => [key, expanded(item, { open })]));
  return schema.type === 'object' ? { ...schema, additionalProperties: open } : schema;
}

function assertValid(schema, value, { open = false } = {}) {
  const valid = ajv.validate(expanded(schema, { open }), value);
  assert.ok(valid, `${ajv.errorsText()} in ${JSON.stringify(value)}`);
}

function operationFor(method, target) {
  const route = target.split('?')[0];
  return operations.find((each) => each.method === method && routesOf(each.path).includes(route));
}

/** Makes a call, and checks that its status, media type and body are as described. */
async function call(method, target, body) {
  const { responses, requestBody } = operationFor(method, target);
  if (typeof body === 'object') {
    assertValid(requestBody.content['application/json'].schema, body, { open: true });
    body = JSON.stringify(body);
  }
  const response = await fetch(keima.url + target, { method, body });
  const { status } = response;
  const type = response.headers.get('Content-Type').split(';')[0];
  const value = await (type.endsWith('json') ? response.json() : response.text());
  const { content } = resolved(responses[status] ?? responses[`${String(status)[0]}XX`]);
  assert.ok(type in content, `${method} ${target} is not described as giving ${type}`);
  assertValid(content[type].schema, value);
  return { status, type, value };
}

async function answerTo(method, target, body) {
  const { status, value } = await call(method, target, body);
  assert.equal(status, 200, `${method} ${target}: ${value.detail}`);
  return value;
}

/** A question made of the parameters' own examples. */
function exampleQuestion({ path, parameters }) {
  const takes = (name) => parameters.some((parameter) => parameter.name === name);
  const needed = path.startsWith('/square/')
    ? ['from', 'to', 'cell'].filter(takes).map((name) => description.components.parameters[name])
    : parameters.filter((parameter) => parameter.in === 'query' && parameter.required);
  return Object.fromEntries(needed.map(({ name, example }) => [name, example]));
}

const questions = operations.filter(
  ({ method, path }) => method === 'GET' && 'post' in description.paths[path],
);

for (const operation of questions) {
  test(`${operation.path} answers as described, however it is asked`, async () => {
    // The usual size is spelled out, so that no form is empty.
    const board = operation.path.startsWith('/hex/') ? 6 : 8;
    const question = { ...exampleQuestion(operation), board };
    const query = new URLSearchParams(question).toString();
    for (const route of routesOf(operation.path)) {
      const answer = await answerTo('GET', `${route}?${query}`);
      assert.deepEqual(await answerTo('POST', route, query), answer);
      assert.deepEqual(await answerTo('POST', route, question), answer);
      assert.deepEqual(await answerTo('POST', route, [question, question]), [answer, answer]);
      for (const format of ['text', 'value', 'svg']) {
        await answerTo('GET', `${route}?${query}&format=${format}`);
      }
    }
  });
}

test('the pages answer as described', async () => {
  for (const route of ['/', '/healthz', '/readyz', '/metrics']) {
    await answerTo('GET', route);
  }
  assert.equal(await answerTo('GET', '/openapi.yaml'), source);
});

test('nulls are as described', async () => {
  const nulls = {
    '/hex/bishop-distance?from=f6&to=f7': 'distance',
    '/hex/bishop-path?from=f6&to=f7': 'path',
    '/hex/bishop-paths?from=f6&to=f7': 'distance',
    '/hex/knight-trip?board=2&stops=a1,b2': 'lower_bound',
    '/hex/knight-tour?board=2': 'tour',
    '/square/between?from=a1&to=a1': 'between',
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
    const question = exampleQuestion(operation);
    const defaults = operation.parameters
      .map(({ name, schema }) => [name, resolved(schema).default])
      .filter(([, value]) => value !== undefined);
    const [route] = routesOf(operation.path);
    assert.deepEqual(
      await answerTo('POST', route, { ...question, ...Object.fromEntries(defaults) }),
      await answerTo('POST', route, question),
    );
  }
});

/** Every example of a response, wherever in the document it stands. */
function responseExamples(node, key) {
  if (node === null || typeof node !== 'object' || ['requestBody', 'requestBodies'].includes(key)) {
    return [];
  }
  if ('examples' in node) {
    return Object.entries(node.examples).map(([name, example]) => ({ name, key, ...example }));
  }
  return Object.entries(node).flatMap(([childKey, child]) => responseExamples(child, childKey));
}

test('every example is what the server says', async () => {
  const examples = responseExamples(description);
  let bodyCount = 0;
  for (const { name, key: mediaType, summary, value } of examples) {
    const [method, target] = summary.split(' ');
    const bodies = Object.values(operationFor(method, target).requestBody?.content ?? {});
    const body = bodies.find((media) => media.examples?.[name])?.examples[name].value;
    bodyCount += body === undefined ? 0 : 1;
    const actual = await call(method, target, body);
    assert.deepEqual([actual.type, actual.value], [mediaType, value], summary);
  }
  const writtenCount = source.match(/^ {6,}value:/gm).length;
  assert.equal(examples.length + bodyCount, writtenCount, 'an example went unchecked');
});
