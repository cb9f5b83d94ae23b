import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { cadence, noise, SEEDED, startLoop } from '../../../tests/support/loop.ts';

/** A capped loop that has had time to learn its timers. `measure` also counts frame callbacks. */
function startCapped(options, display) {
  const started = startLoop(options, { refreshHz: 144, noiseMs: noise(0.2), ...display });
  started.measure(6000);
  const request = vi.spyOn(started.clock.display, 'request');
  const measure = (ms) => {
    request.mockClear();
    const run = started.measure(ms);
    return { ...run, callbacksPerFrame: request.mock.calls.length / run.frames };
  };
  return { ...started, measure };
}

describe('a cap on the display pacer', () => {
  it.each(['wait', 'at-once'])(
    'takes about one callback a frame where late ones %s',
    (lateFrames) => {
      const run = startCapped({ maxFps: 24 }, { lateFrames }).measure(10_000);
      expect(run.callbacksPerFrame).toBeLessThan(1.5);
      expect(cadence(run.intervalsMs, 144)).toEqual([6]);
    },
  );

  it('keeps its rate and cadence asleep, on any screen and with any timers', () => {
    const screens = fc.record({
      refreshHz: fc.integer({ min: 50, max: 360 }),
      lateFrames: fc.constantFrom('wait', 'at-once'),
      timerGrainMs: fc.constantFrom(undefined, 1, 8, 15.6),
    });
    const caps = fc.oneof(fc.constantFrom(0.5, 1, 24, 30), fc.integer({ min: 2, max: 49 }));
    fc.assert(
      fc.property(screens, caps, (display, maxFps) => {
        const { loop, measure } = startCapped({ maxFps }, display);
        const { frames, intervalsMs } = measure(20_000);
        expect(Math.abs(frames - 20 * maxFps)).toBeLessThanOrEqual(1.5);
        for (const refreshes of cadence(intervalsMs, display.refreshHz)) {
          expect(Math.abs(refreshes - display.refreshHz / maxFps)).toBeLessThan(1);
        }
        expect(loop.refreshHz / display.refreshHz).toBeCloseTo(1, 3);
      }),
      SEEDED,
    );
  });

  it('still sleeps on the 15.6 ms timers of Windows, when there is time to', () => {
    const run = startCapped({ maxFps: 12 }, { timerGrainMs: 15.6 }).measure(10_000);
    expect(run.callbacksPerFrame).toBeLessThan(6);
  });

  it('never waits for a timer that has not been seen to work', () => {
    const { clock, loop } = startLoop({ maxFps: 10 });
    for (let refresh = 0; refresh < 600; refresh++) clock.frame(1000 / 60);
    expect(loop.frame.count).toBe(100);
  });

  it.each([
    [144, 120],
    [144, 72],
    [72, 144],
    [144, 60],
  ])('notices a move from %d to %d Hz, though its frames fit both', (refreshHz, nextHz) => {
    const { clock, loop, measure } = startCapped({ maxFps: 12 }, { refreshHz });
    clock.refreshHz = nextHz;
    measure(2000);
    expect(loop.refreshHz / nextHz).toBeCloseTo(1, 2);
    expect(cadence(measure(2000).intervalsMs, nextHz)).toEqual([nextHz / 12]);
  });

  it('wakes as soon as the cap is raised', () => {
    const { loop, measure } = startCapped({ maxFps: 0.5 });
    measure(500);
    loop.maxFps = undefined;
    expect(measure(1000).frames).toBeGreaterThanOrEqual(144);
  });

  it('leaves no timer behind when stopped', () => {
    const { clock, loop, measure } = startCapped({ maxFps: 1 });
    measure(500);
    loop.stop();
    expect(clock.pending).toBe(0);
  });
});
