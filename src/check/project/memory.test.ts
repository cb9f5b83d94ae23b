import { expect, test, vi } from 'vitest';
import { CheckMemory } from './memory.ts';

vi.mock('../audits/index.ts', () => ({ audit: (evidence) => evidence }));

/** Checks builds in turn, and gives how each of them got its input. */
async function watch(...builds) {
  const ways = [];
  let build = {};
  const memory = new CheckMemory(async (_game, _options, { original }) => {
    ways.push(original ? `reused ${original.input}` : 'explored');
    const { verdict = 'independent', functions = 10, steps = ['A moves it'] } = build;
    const result = { verdict, coverage: { functions, functionsRun: 8 } };
    return { input: ways.length, explored: { steps }, ...original, result };
  });
  for (build of builds) await memory.gather({}, {}, {});
  return ways;
}

test('explores once while the input goes on covering the game', async () => {
  expect(await watch({}, { verdict: 'dependent' }, {})).toEqual([
    'explored',
    'reused 1',
    'reused 1',
  ]);
});

test('explores again once a build has code that the input does not reach', async () => {
  const ways = await watch({}, { functions: 11 }, { functions: 11 });
  expect(ways).toEqual(['explored', 'reused 1', 'explored', 'reused 3']);
});

test('learns nothing from a broken build, or from one in which no control was found', async () => {
  const ways = await watch({ steps: [] }, {}, { verdict: 'inconclusive' }, {});
  expect(ways).toEqual(['explored', 'explored', 'reused 2', 'explored', 'reused 2']);
});
