// Trying a puzzle in the playground.
import assert from 'node:assert/strict';
import { browserFlows } from './support/flows.js';

const { flow } = await browserFlows();

flow('a path is tried, judged and compared with the best', {
  hash: '#from=a1&to=c2&blocked=d4',
}, async (tab) => {
  await tab.push('Try it yourself');
  await tab.says('Reach c2 in as few moves as you can.');
  assert.equal(await tab.count('.route'), 0);
  assert.ok(await tab.page.getByText('Ask this with curl').isHidden());
  await tab.click('b2');
  await tab.says(/a1 to b2, is not one that the piece can make/);
  await tab.drag('a1', 'b3');
  await tab.click('d4');
  await tab.says(/d4, which is a wall/);
  assert.deepEqual([await tab.moverCell(), await tab.score()], ['b3', ['b3']]);
  await tab.push('Hint');
  await tab.says('Try a1. The path can then be done in 3 moves in all.');
  await tab.assertAccessible();
  await tab.click('a1', 'c2');
  await tab.says('Solved in 3 moves. The best takes 1: can you save 2?');
  await tab.push('Start again');
  await tab.click('c2');
  await tab.says('Solved in 1 move, and nothing is shorter. Well done!');
  await tab.push('Show the answer');
  assert.equal(await tab.count('.route'), 1);
});

flow('a try keeps to safe cells, and a link cannot cheat', {
  hash: '#from=a1&to=d4&pieces=Na1+rh2&safe=true&try=true',
}, async (tab) => {
  await tab.click('c2');
  await tab.says(/c2, which is not safe/);
  await tab.click('b3', 'd4');
  await tab.says(/^Solved in 2 moves, and nothing is shorter/);
  await tab.follow('#from=a1&to=d4&try=true&tried=d4');
  await tab.says(/Take moves back, or start again\.$/);
});

/** Takes hints until the puzzle is solved. */
async function followHints(tab) {
  while (!(await tab.text('summary')).startsWith('Solved')) {
    await tab.push('Hint');
    await tab.click(/^Try (\w+)\./.exec(await tab.text('summary'))[1]);
  }
}

flow('hints finish a trip that was begun badly', {
  hash: '#question=trip&piece=rook&stops=a1+a3+c3&try=true',
}, async (tab) => {
  await tab.says('Visit a3 and c3, then return to a1.');
  await tab.click('a3', 'a1');
  await tab.says('You have been on the stop a1 already.');
  await tab.click('h3');
  await followHints(tab);
  await tab.says('Solved in 5 moves. The best takes 4: can you save 1?');
});

flow('a tour lands nowhere twice, and hints tell a dead end from a way on', {
  hash: '#question=tour&piece=wazir&board=3x2&from=a1&try=true',
}, async (tab) => {
  await tab.click('b1', 'a1');
  await tab.says('You have been on a1 already.');
  await tab.click('b2');
  await tab.push('Hint');
  await tab.says('No tour goes on from here. Take a move back.');
  await tab.push('Take back');
  await followHints(tab);
  await tab.says('Solved: a whole tour of 6 cells. Well done!');
  await tab.check('Must be closed');
  for (const first of ['a2', 'b1']) {
    await tab.click(first);
    await followHints(tab);
    assert.equal((await tab.score()).at(-1), 'a1');
    await tab.push('Start again');
  }
});

const CELLS = [...'abcdefgh'].flatMap((file) => [...'12345678'].map((rank) => file + rank));

function knightMoves(from) {
  const apart = (cell, i) => Math.abs(cell.charCodeAt(i) - from.charCodeAt(i));
  return CELLS.filter((cell) => apart(cell, 0) * apart(cell, 1) === 2);
}

/** A knight's trip on 8x8 by its plain rules. A state is a cell, with the stops that are left. */
function plainTrip({ stops, from, to, closed, ordered, revisit }) {
  const all = stops.split(',');
  const start = from ?? all[0];
  const finish = to ?? (closed === 'false' ? undefined : start);
  const isDone = ({ cell, left }) => left.length === 0 && (finish ?? cell) === cell;

  function after({ left }) {
    return (cell) => {
      const isDue = ordered ? left[0] === cell : left.includes(cell);
      const isStop = all.includes(cell) || cell === to;
      if (isStop && !isDue && !revisit && !(left.length === 0 && cell === finish)) {
        return [];
      }
      return [{ cell, left: isDue ? left.toSpliced(left.indexOf(cell), 1) : left }];
    };
  }
  const next = (state) => (isDone(state) ? [] : knightMoves(state.cell).flatMap(after(state)));

  /** By breadth-first search; Infinity if the trip cannot be finished. */
  function movesLeft(state) {
    const seen = new Set();
    const isNew = ({ cell, left }) => !seen.has(cell + left) && seen.add(cell + left);
    let states = [state];
    for (let moves = 0; states.length > 0; moves++) {
      if (states.some(isDone)) {
        return moves;
      }
      states = states.flatMap(next).filter(isNew);
    }
    return Infinity;
  }
  return { first: { cell: start, left: from ? all : all.slice(1) }, next, movesLeft };
}

/** Runs in the page: what it says on Hint at the end of a link's moves. */
async function hintAt(hash) {
  const isBusy = () => document.querySelector('[aria-busy="true"]');
  const settled = async () => {
    while (isBusy()) {
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  await new Promise((resolve) => {
    addEventListener('hashchange', resolve, { once: true });
    location.hash = hash;
  });
  await settled();
  document.getElementById('hint-move').click();
  await settled();
  return document.getElementById('summary').textContent;
}

flow('a hint is a best move, wherever a trip of any kind has strayed to', {}, async (tab) => {
  let seed = 1;
  const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const kinds = [{}, { closed: 'false' }, { ending: 'true', to: 'd5' }].flatMap((end) =>
    [{}, { ordered: 'true' }].flatMap((order) => [
      { ...end, ...order },
      { ...end, ...order, revisit: 'true' },
    ]),
  );
  const apart = { starting: 'true', from: 'd4' };
  const trips = [
    { stops: 'e6,g2,b6,b4,c2', moves: ['c5'] },
    { stops: 'a1,h8,g6,c3,e2', moves: ['c2', 'd4', 'e2', 'f4', 'g6', 'e5', 'f7'] },
    { stops: 'c3,e4,c3,f6,e4', ordered: 'true', revisit: 'true' },
    { stops: 'e6,g2,b4', closed: 'false', ...apart },
    { stops: 'e6,g2,b4', revisit: 'true', ...apart },
    ...kinds.map((kind) => ({ stops: 'c3,e6,f4,b4,e3', ...kind })),
  ];
  for (const { moves, ...fields } of trips) {
    const { first, next, movesLeft } = plainTrip(fields);
    let state = first;
    const tried = [];
    for (let i = 0; i < (moves?.length ?? 6); i++) {
      // A stop is taken more often than chance would have it, and the trip is never finished.
      const open = next(state).filter((each) => each.left.length > 0 || movesLeft(each) > 0);
      const onStops = open.filter(({ cell }) => fields.stops.includes(cell));
      const given = open.find(({ cell }) => cell === moves?.[i]);
      state = given ?? pick([...open, ...onStops, ...onStops]);
      tried.push(state.cell);
      const hash = `#${new URLSearchParams({ question: 'trip', ...fields, try: 'true', tried })}`;
      const said = await tab.page.evaluate(hintAt, hash);
      const least = movesLeft(state);
      const [, hint, total] = /^Try (\w+)\..* (\d+) moves/.exec(said) ?? [];
      if (least === Infinity) {
        assert.match(said, /^No trip goes on from here/, hash);
      } else {
        assert.equal(Number(total), tried.length + least, `${hash}: ${said}`);
        assert.equal(movesLeft(next(state).find(({ cell }) => cell === hint)), least - 1, hash);
      }
    }
  }
});

flow('a tried trip has numbers, marks its visited stops and keeps its order secret', {
  hash: '#question=trip&stops=a1,h8,c2,b3&try=true',
}, async (tab) => {
  await tab.says('Visit b3, c2 and h8, then return to a1.');
  await tab.click('b3', 'd4', 'f5', 'd4', 'e6');
  assert.deepEqual(await tab.page.locator('.place').allTextContents(), ['0', '1', '2,4', '3']);
  assert.deepEqual(await tab.cellsUnder('.visited'), ['b3']);
  assert.equal(await tab.text('key'), 'visited stop');
});

flow('a trip is given its own start and end', { hash: '#question=trip&stops=c2' }, async (tab) => {
  await tab.check('Start on a cell that is no stop');
  await tab.check('End on a chosen cell');
  await tab.click('a1', 'f5', 'd4');
  await tab.says(/^The knight takes 3 moves for a trip from a1 to f5 through c2 and d4\./);
  await tab.pasteInDialog('S..\n..o\nE..', 'o:stop');
  await tab.says(/^The wazir takes 6 moves for a trip to a1 through a3 and c2\./);
});

flow('only a puzzle that has a solution is offered to be tried', {}, async (tab) => {
  const unsolvable = ['piece=bishop', 'question=tour&board=3', 'question=trip&piece=ferz', 'to=b1'];
  for (const fields of unsolvable) {
    await tab.follow('#to=h8');
    assert.ok(await tab.isShown('Try it yourself'));
    await tab.follow(`#${fields}`);
    assert.ok(!(await tab.isShown('Try it yourself')), fields);
  }
  await tab.follow('#piece=bishop&try=true');
  await tab.says('The bishop has no way from b1 to g7.');
  assert.ok(!(await tab.isShown('Hint')));
});
