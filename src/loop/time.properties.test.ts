// What holds on hidden pages, under low caps and on coarse clocks.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cadence, SEEDED, STEP_MS, startLoop } from '../../tests/support/loop.ts';

const FEW = { ...SEEDED, numRuns: 60 };
const timekeepers = fc.constantFrom('semi-fixed', 'async', 'variable');

describe('a hidden page', () => {
  it('that ticks loses no time, however slow its timers, and never blocks for long', () => {
    const setups = fc.record({
      model: timekeepers,
      tickRate: fc.constantFrom(10, 60, 120),
      maxFps: fc.constantFrom(Infinity, 30, 10),
    });
    const grains = fc.constantFrom(1000, 60_000);
    const awayMs = fc.integer({ min: 1000, max: 300_000 });
    fc.assert(
      fc.property(setups, grains, awayMs, fc.nat(4), (setup, timerGrainMs, ms, costMs) => {
        let longestMs = 0;
        const { clock, loop } = startLoop(
          {
            ...setup,
            whenHidden: 'tick',
            update: () => clock.work(costMs / 2),
            onFrame({ updateMs }) {
              longestMs = Math.max(longestMs, updateMs);
            },
          },
          { timerGrainMs },
        );
        clock.setHidden(true);
        clock.advance(ms);
        clock.setHidden(false);
        clock.advance(30_000);
        expect(Math.abs(loop.totals.simulatedMs - clock.now())).toBeLessThan(250);
        expect(loop.totals.droppedMs).toBe(0);
        expect(longestMs).toBeLessThan(110);
      }),
      FEW,
    );
  });

  it('keeps up with 2 ms updates while still hidden', () => {
    const options = { whenHidden: 'tick', update: () => clock.work(2) };
    const { clock, loop } = startLoop(options, { timerGrainMs: 60_000 });
    clock.setHidden(true);
    clock.advance(610_000);
    expect(loop.totals.ticks).toBeGreaterThanOrEqual(36_000);
  });

  it('does not leave a game that is too slow with a debt for ever', () => {
    let costMs = 20;
    const options = { whenHidden: 'tick', update: () => clock.work(costMs) };
    const { clock, loop, measure } = startLoop(options, { timerGrainMs: 60_000 });
    clock.setHidden(true);
    clock.advance(600_000);
    clock.setHidden(false);
    clock.advance(61_000);
    costMs = 1;
    expect(measure(2000).speed).toBeCloseTo(1, 1);
    expect(loop.totals.pendingMs).toBeLessThan(2 * STEP_MS);
  });

  it('reports the time that the game slept through, and no other', () => {
    const gaps = fc.array(
      fc.tuple(fc.constantFrom('hidden', 'stopped', 'system sleep'), fc.nat(1e7)),
    );
    fc.assert(
      fc.property(timekeepers, gaps, (model, script) => {
        const { clock, loop } = startLoop({ model });
        let awayMs = 0;
        for (const [kind, ms] of script) {
          if (kind === 'hidden') clock.setHidden(true);
          if (kind === 'stopped') loop.stop();
          else awayMs += 60_000 + ms;
          clock.work(60_000 + ms);
          clock.setHidden(false);
          loop.start();
          clock.advance(100);
        }
        expect(Math.abs(loop.totals.awayMs - awayMs)).toBeLessThanOrEqual(
          2 * STEP_MS * script.length,
        );
      }),
      FEW,
    );
  });
});

it('rates are true under any cap, whenever they are read', () => {
  const setups = fc.record({
    model: timekeepers,
    pacer: fc.constantFrom('display', 'eco', 'precise'),
    maxFps: fc.integer({ min: 5, max: 100 }).map((tenths) => tenths / 10),
  });
  fc.assert(
    fc.property(setups, fc.integer({ min: 20, max: 3000 }), (setup, readEveryMs) => {
      const { clock, loop } = startLoop(setup);
      while (clock.now() < 20_000) {
        clock.advance(readEveryMs);
        const { fps, gameSpeed } = loop.rates;
        if (fps === 0 && clock.now() < 4100) continue;
        expect(gameSpeed).toBeCloseTo(1, 2);
        expect(fps / setup.maxFps).toBeCloseTo(1, 1);
      }
    }),
    SEEDED,
  );
});

it('the clock locks to whole-millisecond timestamps, and an even cap is even', () => {
  const rates = fc.oneof(
    fc.constantFrom(90, 144, 165),
    fc.double({ min: 50, max: 250, noNaN: true }),
  );
  fc.assert(
    fc.property(rates, fc.nat(100), (refreshHz, phase) => {
      const display = { refreshHz, clockGrainMs: 1, firstRefreshMs: phase / 10 };
      const { loop, measure } = startLoop({ maxFps: 47, capMode: 'even' }, display);
      measure(2000);
      const divisor = Math.round(loop.refreshHz / loop.targetFps);
      expect(loop.refreshHz / refreshHz).toBeCloseTo(1, 2);
      expect(cadence(measure(20_000).intervalsMs, refreshHz)).toEqual([divisor]);
    }),
    SEEDED,
  );
});

describe('on a coarse clock', () => {
  const grains = fc.constantFrom(16.67, 50, 100);
  const caps = fc.integer({ min: 10, max: 60 });

  it('a cap holds under every pacer, and so does game speed', () => {
    const pacers = fc.constantFrom('display', 'eco', 'precise', 'uncapped');
    const screens = fc.record({ clockGrainMs: grains, refreshHz: fc.constantFrom(60, 75, 144) });
    fc.assert(
      fc.property(screens, pacers, caps, fc.nat(5), (display, pacer, maxFps, workMs) => {
        const render = () => clock.work(workMs);
        const { clock, measure } = startLoop({ pacer, maxFps, render }, display);
        measure(2000);
        const { frames, speed } = measure(30_000);
        expect(Math.abs(frames / 30 / maxFps - 1)).toBeLessThan(0.01);
        expect(Math.abs(speed - 1)).toBeLessThan(0.01);
      }),
      SEEDED,
    );
  });

  it('precise spins no longer than it may', () => {
    fc.assert(
      fc.property(
        grains,
        caps,
        fc.constantFrom(undefined, 1, 8),
        (clockGrainMs, maxFps, timerGrainMs) => {
          const { clock } = startLoop({ pacer: 'precise', maxFps }, { clockGrainMs, timerGrainMs });
          const spinUntil = clock.spinUntil.bind(clock);
          let longestMs = 0;
          clock.spinUntil = (timeMs) => {
            const fromMs = clock.now();
            spinUntil(timeMs);
            longestMs = Math.max(longestMs, clock.now() - fromMs);
          };
          clock.advance(10_000);
          expect(longestMs).toBeLessThanOrEqual(1.5);
        },
      ),
      SEEDED,
    );
  });
});
