import { expect, test } from 'vitest';
import { testRun } from '../../../tests/support/lab.ts';
import { DEFAULT_SETTINGS } from '../../loop/index.ts';
import { GUIDES } from './guides.ts';
import { liveSection, MAX_CATCH_UP_MS } from './settings.ts';
import { whyCapSlows, whySlow } from './slowdown.ts';

const { defaults } = liveSection;
const CASES = ['naive', 'fixed', 'variable', 'semi-fixed', 'async'].flatMap((model) =>
  [3, 5, 15, 60].map((maxFps) => [model, maxFps, {}]),
);

test.each([
  ...CASES,
  ['semi-fixed', 15, { maxTicksPerFrame: 2 }],
  ['fixed', 30, { tickRate: 30, timeScale: 2 }],
])('%s under a cap of %d with %j is explained just when it slows', async (model, maxFps, more) => {
  const { gameSpeed } = await testRun(model, {}, { seconds: 10, options: { maxFps, ...more } });
  const why = whyCapSlows({ ...defaults, model, ...more }, maxFps);
  expect(why !== undefined).toBe(gameSpeed < 0.9 * (more.timeScale ?? 1));
});

test('a game that the load slows is explained too, and one in slow motion is not', () => {
  const rates = { fps: 30, tps: 30, gameSpeed: 0.5 };
  expect(whySlow({ ...defaults, model: 'fixed' }, Infinity, rates)).toContain('only 30 of 60');
  expect(whySlow({ ...defaults, timeScale: 0.5 }, Infinity, rates)).toBeUndefined();
});

test('a cap of 3 that leaves more ticks to a frame than the work bound allows is explained', async () => {
  const run = await testRun('semi-fixed', { updateMs: 5 }, { options: { maxFps: 3 } });
  const why = whySlow(defaults, 3, { ...run, tps: run.ticks / run.seconds });
  expect(why).toMatch(/each frame owes 20(\.\d)? ticks and runs (9|10).* after 50 ms of work/);
});

test('following "Try this" of semi-fixed gives a spiral that Live reports', async () => {
  const [, tickRate, updateMs] = /^At (\d+) ticks a second, add (\d+) ms/
    .exec(GUIDES['semi-fixed'].toTry)
    .map(Number);
  const options = { tickRate, maxWorkMs: MAX_CATCH_UP_MS };
  const { medianMs } = await testRun('semi-fixed', { updateMs }, { options });
  expect(tickRate).toBe(DEFAULT_SETTINGS.tickRate);
  expect(medianMs).toBeGreaterThan(MAX_CATCH_UP_MS);
});
