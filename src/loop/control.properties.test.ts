// What holds for pausing, stepping and input, under every model and for any frames.
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { SEEDED, STEP_MS, settle, startLoop } from '../../tests/support/loop.ts';
import { MODEL_NAMES, REMAINDERS, SMOOTHINGS } from './index.ts';

const setups = fc.record({
  model: fc.constantFrom(...MODEL_NAMES),
  smoothing: fc.constantFrom(...SMOOTHINGS),
  remainder: fc.constantFrom(...REMAINDERS),
});
const longFrameMs = fc.integer({ min: 40, max: 250 });
const halts = fc.constantFrom(
  (loop) => loop.configure({ paused: true }),
  (loop) => loop.configure({ timeScale: 0 }),
  (loop) => loop.stop(),
);

function resume(loop) {
  loop.configure({ paused: false, timeScale: 1 });
  loop.start();
}

function expectBalanced({ totals: { realMs, simulatedMs, pendingMs, droppedMs } }) {
  expect(simulatedMs + pendingMs + droppedMs).toBeCloseTo(realMs, 6);
  expect(pendingMs).toBeLessThan(300);
}

/** Updates that each stay out until `finish` is called. */
function slowUpdates() {
  const out = [];
  const update = () => new Promise((resolve) => out.push(resolve));
  const finish = () => {
    out.shift()?.();
    return settle();
  };
  return { out, update, finish };
}

describe('after a pause or a stop', () => {
  it('inside update, no tick runs, and none is saved up', () => {
    fc.assert(
      fc.property(setups, longFrameMs, halts, (setup, ms, halt) => {
        const update = () => loop.totals.ticks === 1 && halt(loop);
        const { clock, loop, measure } = startLoop({ ...setup, smoothing: 'off', update });
        clock.frame(ms);
        measure(500);
        expect(loop.totals.ticks).toBe(1);
        resume(loop);
        expect(measure(STEP_MS).speed).toBeLessThan(2);
        expectBalanced(loop);
      }),
      SEEDED,
    );
  });

  it('inside input, no tick runs, and the rest of the input waits', () => {
    fc.assert(
      fc.property(setups, longFrameMs, halts, (setup, ms, halt) => {
        const seen = [];
        const input = (name) => seen.push(name) && name === 'halt' && halt(loop);
        const { clock, loop, measure } = startLoop({ ...setup, input });
        for (const name of ['first', 'halt', 'last']) loop.send(name);
        clock.frame(ms);
        measure(500);
        expect([loop.totals.ticks, seen]).toEqual([0, ['first', 'halt']]);
        resume(loop);
        measure(100);
        expect(seen).toEqual(['first', 'halt', 'last']);
        expectBalanced(loop);
      }),
      SEEDED,
    );
  });

  it('while an async update is out, no tick follows it', async () => {
    await fc.assert(
      fc.asyncProperty(longFrameMs, fc.nat(40), halts, async (outMs, laterMs, halt) => {
        const { update, finish } = slowUpdates();
        const { loop, measure } = startLoop({ model: 'async', update });
        measure(outMs);
        halt(loop);
        measure(laterMs);
        await finish();
        measure(500);
        expect(loop.totals.ticks).toBe(1);
        expect(loop.totals.pendingMs).toBeLessThan(2 * STEP_MS);
      }),
      SEEDED,
    );
  });

  it('a stall in it gives the game nothing, whether or not a frame saw it', () => {
    fc.assert(
      fc.property(setups, longFrameMs, fc.nat(2), halts, (setup, stallMs, frames, halt) => {
        const simulatedMs = (ms) => {
          const { clock, loop } = startLoop({ ...setup, render: () => loop.requestFrame() });
          const run = (count) => Array.from({ length: count }, () => clock.frame(20));
          run(10);
          halt(loop);
          clock.work(ms);
          run(frames);
          resume(loop);
          run(10);
          return loop.totals.simulatedMs;
        };
        expect(simulatedMs(stallMs)).toBeCloseTo(simulatedMs(0), 6);
      }),
      SEEDED,
    );
  });

  it('presses made in it can be cleared', () => {
    fc.assert(
      fc.property(setups, halts, (setup, halt) => {
        const input = vi.fn();
        const { loop, measure } = startLoop({ ...setup, input });
        halt(loop);
        loop.send('while paused');
        measure(100);
        loop.clearInput();
        resume(loop);
        loop.send('afterwards');
        measure(100);
        expect(input.mock.calls.map(([name]) => name)).toEqual(['afterwards']);
      }),
      SEEDED,
    );
  });
});

describe('every event reaches the game once, and in order', () => {
  it('however soon it follows a start or another, on any clock', () => {
    const grains = fc.constantFrom(undefined, 1, 16.67, 100);
    const gaps = fc.array(fc.nat(40), { minLength: 1 });
    fc.assert(
      fc.property(setups, grains, gaps, (setup, clockGrainMs, gapsMs) => {
        const seen = [];
        const display = { clockGrainMs, firstRefreshMs: 0, lateFrames: 'at-once' };
        const { clock, loop } = startLoop({ ...setup, input: (id) => seen.push(id) }, display);
        gapsMs.forEach((ms, id) => {
          loop.send(id);
          clock.advance(ms);
        });
        clock.advance(400);
        expect(seen).toEqual([...gapsMs.keys()]);
      }),
      SEEDED,
    );
  });

  it('whatever it is stamped with', () => {
    const stamps = fc.constantFrom(Number.NaN, Infinity, -Infinity, -1, 1.8e12, null, 'now');
    fc.assert(
      fc.property(setups, stamps, (setup, stamp) => {
        const input = vi.fn();
        const { loop, measure } = startLoop({ ...setup, input }, { refreshHz: 144 });
        measure(500);
        loop.send('odd', stamp);
        loop.send('usual');
        measure(3 * STEP_MS);
        expect(input.mock.calls.map(([name]) => name)).toEqual(['odd', 'usual']);
      }),
      SEEDED,
    );
  });

  it('when input throws on some of them', () => {
    fc.assert(
      fc.property(setups, fc.array(fc.boolean()), (setup, throws) => {
        const seen = [];
        const input = (id) => {
          seen.push(id);
          if (throws[id]) throw new Error('boom');
        };
        const onError = vi.fn(() => loop.start());
        const { loop, measure } = startLoop({ ...setup, input, onError });
        for (const id of throws.keys()) loop.send(id);
        measure(1000);
        expect(seen).toEqual([...throws.keys()]);
        expect(onError).toHaveBeenCalledTimes(throws.filter(Boolean).length);
        expectBalanced(loop);
      }),
      SEEDED,
    );
  });
});

describe('step', () => {
  it('stops the loop and tells onError of an error, as any tick does', async () => {
    const fail = () => {
      throw new Error('boom');
    };
    const faults = fc.constantFrom({ update: fail }, { input: fail });
    const cases = fc.oneof(
      fc.tuple(setups, faults),
      fc.constant([{ model: 'async' }, { update: async () => fail() }]),
    );
    await fc.assert(
      fc.asyncProperty(cases, async ([setup, fault]) => {
        const onError = vi.fn();
        const { loop } = startLoop({ ...setup, ...fault, onError });
        loop.send('key');
        loop.step();
        await settle();
        expect(onError).toHaveBeenCalledExactlyOnceWith(new Error('boom'));
        expect(loop.running).toBe(false);
      }),
      SEEDED,
    );
  });

  it('runs one async update at a time, and loses none', async () => {
    const script = fc.array(fc.constantFrom('step', 'finish', 'play'), { size: 'medium' });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...REMAINDERS), script, async (remainder, actions) => {
        const { out, update, finish } = slowUpdates();
        const { loop, measure } = startLoop({ model: 'async', remainder, update });
        for (const action of actions) {
          if (action === 'step') loop.step();
          if (action === 'finish') await finish();
          if (action === 'play') {
            resume(loop);
            measure(25);
          }
          expect(out.length).toBeLessThanOrEqual(1);
        }
        loop.configure({ paused: true });
        while (out.length > 0) await finish();
        const steps = actions.filter((action) => action === 'step').length;
        if (actions.includes('play')) expect(loop.totals.ticks).toBeGreaterThanOrEqual(steps);
        else expect(loop.totals.ticks).toBe(steps);
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });
});
