import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { noise, STEP_MS, startLoop } from '../../tests/support/loop.ts';
import { replay } from '../../tests/support/replay.ts';
import { createRandom } from '../scenes/random.ts';

const frames = (count, next) => Array.from({ length: count }, next);

describe('the display-locked clock', () => {
  it.each([59.94, 143.86, 360])('finds a refresh rate of %d Hz', (refreshHz) => {
    const { loop, measure } = startLoop({}, { refreshHz, noiseMs: noise(0.2) });
    measure(5000);
    expect(loop.refreshHz / refreshHz).toBeCloseTo(1, 3);
  });

  it('counts missed refreshes as whole periods, and stays locked', () => {
    const random = createRandom(1);
    const { frames: all, locked } = replay(frames(5000, () => STEP_MS * Math.ceil(3 * random())));
    expect(locked / all).toBeGreaterThan(0.98);
  });

  it('is not fooled into a lower refresh rate by a game that is slow', () => {
    const { clock, loop, measure } = startLoop({
      render: () => clock.work(clock.now() > 1000 ? 20 : 1),
    });
    measure(10_000);
    expect(loop.refreshHz).toBeCloseTo(60);
  });

  it.each([
    [10, 1],
    [7, 0.5],
    [20, 5],
  ])('steps aside on variable refresh at %d ± %d ms', (meanMs, spreadMs) => {
    const wobble = noise(spreadMs);
    const { frames: all, locked } = replay(frames(20_000, () => meanMs + wobble()));
    expect(locked / all).toBeLessThan(0.005);
  });

  it('never runs backwards or strays by a refresh, whatever the frames', () => {
    const run = fc
      .tuple(fc.integer({ min: 0, max: 400 }), fc.integer({ min: 0, max: 30 }), fc.nat(200))
      .map(([tenths, spread, count]) => {
        const wobble = noise(spread / 10, count);
        return frames(count, () => Math.max(0, tenths / 10 + wobble()));
      });
    fc.assert(
      fc.property(fc.array(run), (runs) => {
        const { backwards, worstLagRefreshes } = replay(runs.flat());
        expect(backwards).toBe(0);
        expect(worstLagRefreshes).toBeLessThan(1);
      }),
      { seed: 2026, numRuns: 500 },
    );
  });
});
