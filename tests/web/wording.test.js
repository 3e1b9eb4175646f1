// What the playground says: never a false sentence, and never nothing.
import assert from 'node:assert/strict';
import { browserFlows, PHONE } from './support/flows.js';
import { description, resolved } from './support/openapi.js';
import { OUTAGES, REFUSALS } from './support/playground.js';

const { flow } = await browserFlows();

const SETUP = 'pieces=Nc2&from=a1&to=c3&cell=b2&stops=a1+c3&cells=a1+b3';

function allowsNull(schema) {
  const { type, enum: values = [], anyOf = [] } = resolved(schema);
  return [type].flat().includes('null') || values.includes(null) || anyOf.some(allowsNull);
}

/** Each way to make some of an answer's fields null or absent, as far as its schema allows. */
function gapsIn({ properties, required }) {
  let gaps = [{}];
  for (const [name, schema] of Object.entries(properties)) {
    // The page always asks for a game's history.
    const mayLack = !required.includes(name) && name !== 'history';
    const values = [...(allowsNull(schema) ? [null] : []), ...(mayLack ? [undefined] : [])];
    gaps = gaps.flatMap((gap) => [gap, ...values.map((value) => ({ ...gap, [name]: value }))]);
  }
  return gaps;
}

/** Runs in the page: its sentence for keima's answer with each of the gaps. */
async function sentencesFor([hash, gaps]) {
  const names = ['api', 'puzzle', 'report'];
  const modules = await Promise.all(names.map((name) => import(`/web/${name}.js`)));
  const { ask, callFor, puzzleAt, sayAnswer } = Object.assign({}, ...modules);
  const puzzle = puzzleAt(hash);
  const { body, problem } = await ask(callFor(puzzle));
  if (problem !== undefined) {
    throw new Error(`${hash}: ${problem.detail}`);
  }
  return gaps.map((gap) => {
    sayAnswer(puzzle, { ...JSON.parse(body), ...gap }, []);
    return document.getElementById('summary').textContent;
  });
}

flow('every question has a sentence for every null that its schema allows', {}, async (tab) => {
  let nulls = 0;
  for (const [path, { get, post }] of Object.entries(description.paths)) {
    if (post === undefined) {
      continue;
    }
    const gaps = gapsIn(resolved(resolved(get.responses[200]).content['application/json'].schema));
    const board = path.startsWith('/hex/') ? 'shape=hex&board=3' : 'board=5';
    for (const options of ['', '&number=2&mod=7&closed=true']) {
      const hash = `#${board}&question=${get['x-question']}&${SETUP}${options}`;
      for (const sentence of await tab.page.evaluate(sentencesFor, [hash, gaps])) {
        assert.match(sentence, /^(?!.*(undefined|null|NaN| {2})).+\.$/, hash);
      }
    }
    nulls += gaps.filter((gap) => Object.values(gap).includes(null)).length;
  }
  assert.ok(nulls > 50, `only ${nulls} answers had a null`);
});

flow('no way is told as no way', {}, async (tab) => {
  const hashes = ['placement', 'placements'].flatMap((question) => [
    `#question=${question}&piece=queen&pieces=Qa1+Qb3&number=6`,
    `#question=${question}&piece=queen&pieces=Qa1+Qb2&number=2`,
  ]);
  for (const hash of [...hashes, '#question=cover&piece=queen&number=4']) {
    await tab.follow(hash);
    await tab.says(hash.includes('Qb2') ? /no way .* a1 and b2 attack/ : /^There is no way to/);
  }
});

flow('an answer that the page cannot show takes the last one away', {}, async (tab) => {
  for (const body of ['{}', 'no JSON']) {
    await tab.page.route(/to=h8$/, (route) => route.fulfill({ body }), { times: 1 });
    await tab.type('Target', 'h8');
    await tab.says(/^The page could not show this answer\./);
    assert.equal(await tab.count('.route'), 0);
    assert.ok(!(await tab.isShown('Next move')) && !(await tab.isShown('Try it yourself')));
    assert.equal(tab.faults.splice(0).length, 1);
    await tab.push('Undo');
    await tab.says('The knight takes 5 moves from b1 to g7.');
  }
});

flow('a try and the paste dialog say that keima is away, and then go on', {
  hash: '#try=true',
  expected: OUTAGES,
}, async (tab) => {
  const outage = tab.page.locator('.outage:visible', { hasText: 'keima does not answer.' });
  await tab.withoutServer(async () => {
    await tab.click('c3', 'e4');
    await outage.waitFor();
    assert.equal(await tab.moverCell(), 'c3');
  });
  assert.deepEqual([await tab.score(), await outage.count()], [['c3', 'e4'], 0]);
  await tab.withoutServer(async () => {
    await tab.push('Hint');
    await tab.click('h8');
    await outage.waitFor();
  });
  await tab.says(/e4 to h8, is not one that the piece can make/);
  await tab.withoutServer(async () => {
    await tab.submitInDialog('S.E');
    await tab.page.locator('dialog').locator(outage).waitFor();
  });
  await tab.says('The wazir takes 2 moves from a1 to c1.');
});

const API_WORDS = /\b(mod|lame|betza|field|format|within,|for reach)\b|\w=|\/\w|--/;

flow('an error has the words of the page, and a button that mends it', {
  expected: REFUSALS,
}, async (tab) => {
  const remedies = {
    '#question=cover&board=4&pieces=Qa1': 'Clear the pieces',
    '#question=trip&pieces=Qc6': 'Clear the pieces',
    '#blocked=b1': 'Erase the wall',
    '#question=map&board=infinite': 'Use the usual board',
    '#question=attacked&board=infinite': 'Use the usual board',
    '#question=placement&board=infinite': 'Use the usual board',
    '#question=walks&board=infinite&anywhere=true': 'Use the usual board',
    '#question=tours&board=30&anywhere=true': 'Use a small board',
    '#question=walks&piece=king&board=2&length=30000': 'Count modulo 1,000,000,007',
    '#question=tour&piece=rook': 'Use the knight',
    '#question=cover&board=4&piece=piece&betza=nN': 'Use the knight',
    '#question=trip&stops=a1+c2+a1': 'Let it land on a stop again',
    '#shape=hex&piece=piece&betza=fNbW': 'Use the Betza string WN',
    '#question=legal&fen=1r2k2r/8/8/8/8/8/8/1R2K2R+w+KQkq': 'It is Chess960',
  };
  for (const [hash, remedy] of Object.entries(remedies)) {
    await tab.follow(hash);
    assert.doesNotMatch(await tab.text('summary'), API_WORDS);
    assert.ok(await tab.isShown(remedy), `${hash}: ${await tab.text('summary')}`);
    await tab.push(remedy);
    assert.equal(await tab.text('http-status'), 'HTTP 200', hash);
  }
});

flow('what a field suggests is accepted on either shape of board', {}, async (tab) => {
  const fields = {
    Betza: 'piece=piece',
    Walls: 'from=a1',
    Pieces: 'question=threats',
    Walk: 'question=verify',
    'Moves played': 'question=legal',
  };
  for (const shape of ['square', 'hex']) {
    for (const [label, hash] of Object.entries(fields)) {
      await tab.follow(`#shape=${shape}&${hash}`);
      const placeholder = await tab.field(label).getAttribute('placeholder');
      await tab.type(label, placeholder.replace('such as ', ''));
      assert.equal(await tab.text('http-status'), 'HTTP 200', `${shape} ${label}`);
    }
  }
  await tab.open();
  await tab.push('Invent a piece');
  await tab.check('Hexagons');
  assert.equal(await tab.text('http-status'), 'HTTP 200');
});

flow('on a phone an error is seen beside the field in use', {
  screen: PHONE,
  expected: REFUSALS,
}, async (tab) => {
  const remark = tab.page.locator('#remark');
  for (const label of ['Start', 'Pieces']) {
    await tab.type(label, '?');
    assert.equal(await remark.textContent(), await tab.text('summary'));
    const field = await tab.field(label).boundingBox();
    const { y, height } = await remark.boundingBox();
    assert.ok(field.y >= 0 && y > field.y && y + height <= PHONE.viewport.height, label);
    await tab.push('Undo');
    assert.ok(await remark.isHidden());
  }
});
