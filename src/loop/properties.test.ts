import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEEDED, STEP_MS, startLoop } from '../../tests/support/loop.ts';
import { findScene } from '../scenes/index.ts';
import { MODEL_NAMES, REMAINDERS, SMOOTHINGS } from './index.ts';

const frameMs = fc.oneof(
  { weight: 10, arbitrary: fc.constant(STEP_MS) },
  { weight: 10, arbitrary: fc.integer({ min: 0, max: 4000 }).map((n) => n / 100) },
  { weight: 1, arbitrary: fc.integer({ min: 0, max: 2000 }) },
  { weight: 1, arbitrary: fc.constant(3_600_000) },
);
const change = fc.record(
  {
    tickRate: fc.integer({ min: 10, max: 500 }),
    timeScale: fc.integer({ min: 0, max: 400 }).map((n) => n / 100),
    paused: fc.boolean(),
    remainder: fc.constantFrom(...REMAINDERS),
    maxDeltaMs: fc.integer({ min: 10, max: 1000 }),
    maxTicksPerFrame: fc.integer({ min: 1, max: 20 }),
  },
  { requiredKeys: [] },
);

it('scaled real time is always simulated + pending + dropped, with little pending', () => {
  const steps = fc.array(fc.oneof(frameMs, frameMs, frameMs, change), { size: 'large' });
  const models = fc.constantFrom(...MODEL_NAMES);
  fc.assert(
    fc.property(models, fc.constantFrom(...SMOOTHINGS), steps, (model, smoothing, script) => {
      const { clock, loop, dts, alphas } = startLoop({ model, smoothing });
      let realMs = 0;
      let countedMs = 0;
      const scale = () => (loop.settings.paused ? 0 : loop.settings.timeScale);
      for (const step of script) {
        if (typeof step !== 'number') {
          if (scale() === 0) countedMs = clock.now();
          loop.configure(step);
          continue;
        }
        loop.requestFrame();
        clock.frame(step);
        realMs += Math.max(0, loop.frame.timeMs - countedMs) * scale();
        countedMs = Math.max(countedMs, loop.frame.timeMs);
      }
      const { simulatedMs, pendingMs, droppedMs } = loop.totals;
      expect(simulatedMs).toBeCloseTo(1000 * dts.reduce((sum, dt) => sum + dt, 0), 3);
      expect(simulatedMs + pendingMs + droppedMs).toBeCloseTo(realMs, 3);
      expect(loop.totals.realMs).toBeCloseTo(realMs, 3);
      expect(dts.every((dt) => dt > 0) && alphas.every((a) => a >= 0 && a <= 1)).toBe(true);
      // Averaging holds back a share of each delta; otherwise only the longest step can be owed.
      if (smoothing === 'off') expect(Math.abs(pendingMs)).toBeLessThan(100.001);
      if (smoothing === 'display-locked') expect(Math.abs(pendingMs)).toBeLessThan(150);
    }),
    SEEDED,
  );
});

it('semi-fixed reaches the same state after each tick, for any frame times', async () => {
  async function hashesFor(framesMs, smoothing) {
    const simulation = await findScene('range').create({ seed: 1 });
    const hashes = [];
    const update = (dt) => {
      simulation.update(dt);
      hashes.push(simulation.hash());
    };
    const { clock } = startLoop({ update, smoothing });
    for (const ms of framesMs) clock.frame(ms);
    while (hashes.length < 300) clock.frame(STEP_MS);
    return hashes.slice(0, 300);
  }

  const reference = await hashesFor([], 'off');
  expect(new Set(reference).size).toBe(300);
  const anyFrames = fc.array(frameMs, { maxLength: 300, size: 'max' });
  await fc.assert(
    fc.asyncProperty(anyFrames, fc.constantFrom(...SMOOTHINGS), async (framesMs, smoothing) => {
      expect(await hashesFor(framesMs, smoothing)).toEqual(reference);
    }),
    SEEDED,
  );
});
