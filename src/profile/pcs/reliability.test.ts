import { expect, test } from 'vitest';
import { unreliabilityOf, whyUnproved } from './reliability.ts';

const figures = { fps: 51, slowdown: 4, gameSpeed: 1, unavailable: null };
function unproved(seen, budgets, more = {}) {
  const pc = { ...figures, ...more };
  return whyUnproved(
    { ...pc, unreliable: unreliabilityOf(pc, { unslowed: [], ...seen }) },
    budgets,
  );
}

test('a budget does not hold on a frame rate that this computer really missed', () => {
  expect(unproved({ heldToFps: 5.7 }, { minFps: 30 })).toMatch(/really drew only 5.7 FPS/);
  expect(unproved({ heldToFps: 5.7 }, { maxP99: 50 })).toBeDefined();
  expect(unproved({ heldToFps: 40 }, { minFps: 30 })).toBeUndefined();
});

test.each([
  ['was not played', { unplayed: 'Only the title was seen.' }, {}],
  ['has a part that was not slowed', { unslowed: ['worker.js'] }, {}],
  ['never moved', {}, { gameSpeed: null, unavailable: 'Nothing moved.' }],
])('no budget holds for a game that %s', (_what, seen, more) => {
  expect(unproved(seen, { minFps: 1 }, more)).toBeDefined();
  expect(unproved(seen, {}, more)).toBeUndefined();
});
