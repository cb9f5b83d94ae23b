import { describe, expect, it, vi } from 'vitest';
import { STEP_MS, settle, startLoop } from '../../../tests/support/loop.ts';

describe('naive', () => {
  it.each([30, 60, 240])('runs at the speed of a %d Hz display', (refreshHz) => {
    const { speed } = startLoop({ model: 'naive' }, { refreshHz }).measure(2000);
    expect(speed).toBeCloseTo(refreshHz / 60);
  });
});

describe('fixed', () => {
  it.each([30, 60])('holds %d ticks a second on a fast display', (tickRate) => {
    const { measure } = startLoop({ model: 'fixed', tickRate }, { refreshHz: 144 });
    expect(measure(10_000)).toMatchObject({ frames: 10 * tickRate, ticks: 10 * tickRate });
  });

  it('goes into slow motion when the work does not fit', () => {
    const options = { model: 'fixed', pacer: 'eco', update: () => clock.work(25) };
    const { clock, measure } = startLoop(options);
    expect(measure(10_000).speed).toBeCloseTo(STEP_MS / 25, 2);
  });
});

describe('variable', () => {
  it('keeps time under load', () => {
    const { clock, measure } = startLoop({ model: 'variable', update: () => clock.work(25) });
    expect(measure(10_000).speed).toBeCloseTo(1, 2);
  });

  it('gives the game no delta that is zero or negative', () => {
    const { clock, dts } = startLoop({ model: 'variable' });
    for (const ms of [16, 0, -5, 16]) clock.frame(ms);
    expect(dts).toEqual([0.016, 0.016]);
  });
});

describe('semi-fixed', () => {
  it('changes the number of steps with the time scale, and never their size', () => {
    const { loop, dts, measure } = startLoop({ timeScale: 0.25 });
    expect(measure(2000).ticks).toBe(30);
    loop.configure({ timeScale: 3 });
    expect(measure(2000).ticks).toBe(360);
    expect(new Set(dts).size).toBe(1);
  });

  it('can spend the remainder as one short step', () => {
    const { clock, dts, alphas } = startLoop({ remainder: 'spend', tickRate: 100 });
    clock.frame(25);
    expect(dts.map((dt) => Math.round(dt * 1000))).toEqual([10, 10, 5]);
    expect(alphas).toEqual([1]);
  });

  it('stops catching up at the tick bound', () => {
    const { clock, loop } = startLoop({ maxTicksPerFrame: 3, smoothing: 'off' });
    clock.frame(10 * STEP_MS);
    expect(loop.totals.ticks).toBe(3);
    expect(loop.totals.droppedMs).toBeCloseTo(7 * STEP_MS);
  });

  it('keeps its speed under a cap whose period is longer than the clamp', () => {
    expect(startLoop({ maxFps: 2 }).measure(100_000).speed).toBeCloseTo(1, 1);
  });
});

describe('event', () => {
  it('draws once, and then has nothing scheduled', () => {
    const { clock, measure } = startLoop({ model: 'event' });
    expect(measure(10_000).frames).toBe(1);
    expect(clock.pending).toBe(0);
  });

  it('wakes for input with one frame, and no giant delta', () => {
    const input = vi.fn();
    const { loop, dts, measure } = startLoop({ model: 'event', input });
    measure(10_000);
    loop.send('a');
    loop.send('b');
    expect(measure(1000).frames).toBe(1);
    expect(input).toHaveBeenCalledTimes(2);
    expect(dts.at(-1)).toBeLessThanOrEqual(STEP_MS / 1000);
  });

  it('animates in real time for as long as each frame asks for the next', () => {
    const options = { model: 'event', render: () => loop.requestFrame() };
    const { loop, measure } = startLoop(options, { refreshHz: 30 });
    expect(measure(10_000).speed).toBeCloseTo(1, 2);
  });
});

describe('async without a worker', () => {
  it('draws on while an update waits for a resource', async () => {
    let arrive: () => void;
    const resource = new Promise((resolve) => {
      arrive = resolve;
    });
    const update = () => (loop.totals.ticks === 1 ? resource : undefined);
    const { loop, measure } = startLoop({ model: 'async', update });
    expect(measure(1000)).toMatchObject({ frames: 60, ticks: 1 });
    arrive();
    await settle();
    measure(100);
    expect(measure(1000).ticks).toBe(60);
  });

  it('keeps time at 30 FPS when every update is a promise', async () => {
    const { clock, loop } = startLoop(
      { model: 'async', update: async () => {} },
      { refreshHz: 30 },
    );
    for (let frame = 0; frame < 30; frame++) {
      clock.frame(1000 / 30);
      await settle();
    }
    expect(loop.totals.ticks).toBe(60);
  });

  it('stops when the promise is rejected', async () => {
    const onError = vi.fn();
    const update = () => Promise.reject(new Error('no texture'));
    const { loop, measure } = startLoop({ model: 'async', update, onError });
    measure(100);
    await settle();
    expect(loop.running).toBe(false);
    expect(onError).toHaveBeenCalledExactlyOnceWith(new Error('no texture'));
  });
});
