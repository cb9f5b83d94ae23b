import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { cadence, noise, SEEDED } from '../../tests/support/loop.ts';
import { animate, stubPage } from '../../tests/support/page.ts';
import { capFrames, createLoop, currentCap, watchCap } from './index.ts';

/** The intervals between the frames of the next ten seconds, after one to settle in. */
function intervals(clock, times) {
  clock.advance(1000);
  const from = times.length;
  clock.advance(10_000);
  return times.slice(from).map((time, index) => time - times[from + index - 1]);
}

describe('capFrames', () => {
  it.each([
    [30, 60, [2]],
    [60, 144, [2, 3]],
    [24, 144, [6]],
    [60, 75, [1, 2]],
  ])('holds a page to %d FPS on %d Hz', (maxFps, refreshHz, refreshes) => {
    const { clock } = stubPage({ refreshHz, noiseMs: noise(0.2) });
    capFrames(maxFps);
    const intervalsMs = intervals(clock, animate());
    expect(Math.abs(intervalsMs.length - 10 * maxFps)).toBeLessThanOrEqual(1);
    expect(cadence(intervalsMs, refreshHz)).toEqual(refreshes);
  });

  it('can keep to a divisor of the refresh rate', () => {
    const { clock } = stubPage({ refreshHz: 144 });
    capFrames(60, { capMode: 'even' });
    expect(cadence(intervals(clock, animate()), 144)).toEqual([3]);
  });

  it('sleeps through the refreshes that it will not use', () => {
    const page = stubPage({ refreshHz: 144, lateFrames: 'at-once' });
    capFrames(24);
    animate();
    page.clock.advance(5000);
    page.callbacks = 0;
    page.clock.advance(10_000);
    expect(page.callbacks / 240).toBeLessThan(1.5);
  });

  it('takes every callback in a browser whose callbacks restart after a gap', () => {
    const page = stubPage({ refreshHz: 144 });
    vi.stubGlobal('navigator', { userAgent: 'Mozilla/5.0 (X11) Gecko/20100101 Firefox/140.0' });
    capFrames(24);
    animate();
    page.clock.advance(1000);
    page.callbacks = 0;
    page.clock.advance(10_000);
    expect(page.callbacks).toBe(1440);
  });

  it('gives every callback the same frames, whenever it began', () => {
    const { clock } = stubPage();
    capFrames(20);
    const first = animate();
    clock.advance(520);
    const second = animate();
    clock.advance(2000);
    expect(second).toEqual(first.slice(-40));
  });

  it('never runs a callback twice on one frame, when it comes to a running page', () => {
    const { clock } = stubPage();
    const running = animate();
    clock.advance(100);
    for (let round = 0; round < 2; round++) {
      const cap = capFrames(30);
      requestAnimationFrame(() => {});
      clock.advance(500);
      cap.stop();
      clock.advance(500);
    }
    expect(running).toEqual([...new Set(running)]);
  });

  it('follows a change of rate, and leaves the page as it was when stopped', () => {
    const { clock } = stubPage();
    const before = [requestAnimationFrame, cancelAnimationFrame];
    const cap = capFrames(10);
    const times = animate();
    cap.maxFps = 30;
    expect(cadence(intervals(clock, times), 60)).toEqual([2]);
    cap.stop();
    cap.maxFps = 5;
    expect(cadence(intervals(clock, times), 60)).toEqual([1]);
    expect([requestAnimationFrame, cancelAnimationFrame]).toEqual(before);
  });

  it('cancels a callback from before, during or after the cap, and from the same frame', () => {
    const { clock } = stubPage();
    const never = vi.fn();
    const earlier = requestAnimationFrame(never);
    const cap = capFrames(30);
    cancelAnimationFrame(earlier);
    cancelAnimationFrame(requestAnimationFrame(never));
    expect(clock.pending).toBe(0);
    requestAnimationFrame(() => cancelAnimationFrame(sibling));
    const sibling = requestAnimationFrame(never);
    clock.advance(100);
    const outliving = requestAnimationFrame(never);
    cap.stop();
    cancelAnimationFrame(outliving);
    clock.advance(100);
    expect(never).not.toHaveBeenCalled();
  });

  it('reports an error in one callback, and runs the rest', () => {
    const { clock, errors } = stubPage();
    capFrames(30);
    requestAnimationFrame(() => {
      throw new Error('boom');
    });
    const times = animate();
    clock.advance(1000);
    expect([errors, times.length]).toEqual([[new Error('boom')], 30]);
  });

  it.each([0, -1, Number.NaN, '30', undefined])('refuses a rate of %o', (maxFps) => {
    stubPage();
    expect(() => capFrames(maxFps)).toThrow('maxFps');
    expect(() => Object.assign(capFrames(30), { maxFps })).toThrow('maxFps');
  });

  it('names what else is wrong', () => {
    expect(() => capFrames(30)).toThrow('needs requestAnimationFrame');
    expect(() => capFrames(30, { capMode: 'auto' })).toThrow('capMode');
    expect(() => capFrames(30, { mode: 'even' })).toThrow('"mode"');
  });
});

describe('two caps on a page', () => {
  it.each([
    [20, 30],
    [30, 20],
  ])('of %d and %d give an even 20, even from two copies of the library', async (first, second) => {
    vi.resetModules();
    const copy = await import('./index.ts');
    const { clock } = stubPage();
    const caps = { [first]: capFrames(first), [second]: copy.capFrames(second) };
    const times = animate();
    expect(cadence(intervals(clock, times), 60)).toEqual([3]);
    caps[20].stop();
    expect(cadence(intervals(clock, times), 60)).toEqual([2]);
  });
});

describe("a page's current cap", () => {
  it('is the lowest, and a watcher hears of each change until it stops', () => {
    stubPage();
    const heard = [];
    const unwatch = watchCap(({ maxFps, cause }) => heard.push(`${cause} ${maxFps}`));
    const [low, high] = [capFrames(30), capFrames(60)];
    expect(currentCap()).toEqual({ maxFps: 30, cause: 'game', reason: 'Set by the game' });
    low.maxFps = 20;
    low.stop();
    high.maxFps = Infinity;
    unwatch();
    high.maxFps = 10;
    expect(heard).toEqual(['none Infinity', 'game 30', 'game 20', 'game 60', 'none Infinity']);
  });
});

describe("a loop under a page's cap", () => {
  function startOnPage(options) {
    const times = [];
    const loop = createLoop({
      ...options,
      update() {},
      render: () => times.push(loop.frame.timeMs),
    });
    loop.start();
    return { loop, times };
  }

  it('draws at the lower cap, as evenly as under that one alone, whichever came first', () => {
    const rate = fc.oneof(fc.constantFrom(20, 24, 30, 60), fc.integer({ min: 5, max: 200 }));
    const hz = fc.constantFrom(60, 75, 120, 144);
    const { clock } = stubPage({ lateFrames: 'at-once', noiseMs: noise(0.1) });
    fc.assert(
      fc.property(hz, rate, rate, fc.boolean(), (refreshHz, pageFps, maxFps, pageFirst) => {
        clock.refreshHz = refreshHz;
        const early = pageFirst && capFrames(pageFps);
        const { loop, times } = startOnPage({ maxFps });
        const cap = early || capFrames(pageFps);
        clock.advance(1000);
        const intervalsMs = intervals(clock, times);
        loop.stop();
        cap.stop();

        const fps = Math.min(refreshHz, pageFps, maxFps);
        expect(Math.abs(intervalsMs.length - 10 * fps)).toBeLessThanOrEqual(1.5);
        for (const refreshes of cadence(intervalsMs, refreshHz)) {
          expect(Math.abs(refreshes - refreshHz / fps)).toBeLessThan(1);
        }
        expect(loop.totals.droppedMs).toBe(0);
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });

  it("shares the page's frames when it has no lower cap, and says what it aims for", () => {
    const { clock } = stubPage({ refreshHz: 144 });
    const others = animate();
    capFrames(30);
    clock.advance(510);
    const { loop, times } = startOnPage({ maxFps: 60 });
    clock.advance(3000);
    expect(times.slice(-60)).toEqual(others.slice(-60));
    expect(loop.targetFps).toBeCloseTo(30);
  });

  it('is not raised from an even 48 to a cap of 50', () => {
    const { clock } = stubPage({ refreshHz: 144 });
    capFrames(50);
    const { loop, times } = startOnPage({ maxFps: 60, capMode: 'even' });
    expect(cadence(intervals(clock, times), 144)).toEqual([3]);
    expect(loop.targetFps).toBeCloseTo(48);
  });

  it('keeps its speed under a cap slower than the clamp, and is free once that is lifted', () => {
    const { clock } = stubPage();
    const cap = capFrames(2);
    const { loop, times } = startOnPage({});
    clock.advance(5000);
    cap.stop();
    expect(cadence(intervals(clock, times), 60)).toEqual([1]);
    expect([loop.totals.droppedMs, loop.targetFps]).toEqual([0, Infinity]);
  });
});
