import { describe, expect, it } from 'vitest';
import { STEP_MS, startLoop } from '../../tests/support/loop.ts';
import { createLoop, extrapolate, PRESETS, TestClock } from './index.ts';

describe('the textbook examples', () => {
  it('draws an object at 20 px, moving 400 px a step, at 220 px when alpha is 0.5', () => {
    const { clock, alphas } = startLoop(PRESETS['textbook-semi-fixed'].options);
    clock.frame(STEP_MS / 2);
    expect(extrapolate(20, 400, alphas[0])).toBeCloseTo(220);
  });

  it.each(['textbook', 'eco'])('sleeps 11.667 ms after 5 ms of work at 60 FPS (%s)', (pacer) => {
    const starts = [];
    const { clock, frameTimes } = startLoop({
      model: 'fixed',
      pacer,
      update() {
        starts.push(clock.now());
        clock.work(5);
      },
    });
    clock.advance(100);
    expect(starts[2] - frameTimes[1]).toBeCloseTo(11.667, 3);
  });

  it('gives one delta of 1 s for a 5 s pause under the 1 s clamp', () => {
    const { clock, loop, dts } = startLoop({ model: 'variable', maxDeltaMs: 1000 });
    for (const ms of [16, 5000, 16]) clock.frame(ms);
    expect(dts).toEqual([0.016, 1, 0.016]);
    expect(loop.totals.droppedMs).toBe(4000);
  });

  it.each([
    ['off', [16, 16, 48, 16]],
    ['mean-of-two', [16, 16, 32, 32]],
    ['running-average', [16, 16, 32, 24]],
  ])('smooths 16, 16, 48, 16 ms with %s', (smoothing, expected) => {
    const frames = [];
    const onFrame = (frame) => frames.push({ ...frame });
    const { clock } = startLoop({ model: 'variable', smoothing, onFrame });
    for (const ms of [16, 16, 48, 16]) clock.frame(ms);
    expect(frames.map((frame) => frame.deltaMs)).toEqual(expected);
    expect(frames.map((frame) => frame.rawDeltaMs)).toEqual([16, 16, 48, 16]);
  });

  describe('a bullet moved for one second in 50 frames and in 10', () => {
    function fly(model, frames) {
      const bullet = { x: 0, y: 0, fall: 0 };
      const { clock } = startLoop({
        model,
        smoothing: 'off',
        update(dt) {
          bullet.x = Math.fround(bullet.x + Math.fround(123.4 * dt));
          bullet.fall += 9.81 * dt;
          bullet.y -= bullet.fall * dt;
        },
      });
      for (let frame = 0; frame < frames; frame++) clock.frame(1000 / frames);
      return bullet;
    }

    it('goes almost, but not exactly, as far under variable steps', () => {
      expect(fly('variable', 50).x).toBeCloseTo(fly('variable', 10).x, 3);
      expect(fly('variable', 50).x).not.toBe(fly('variable', 10).x);
    });

    it('falls visibly further in the longer steps', () => {
      expect(fly('variable', 50).y - fly('variable', 10).y).toBeCloseTo(0.392, 2);
    });

    it('ends in the very same place under semi-fixed', () => {
      expect(fly('semi-fixed', 50)).toEqual(fly('semi-fixed', 10));
    });
  });
});

describe('the presets', () => {
  it.each(Object.entries(PRESETS))('%s keeps time on an idle 60 Hz machine', (_id, preset) => {
    expect(startLoop(preset.options).measure(10_000).speed).toBeCloseTo(1, 2);
  });

  it('time slices move a ball 0.707 each millisecond, and draw once a frame', () => {
    let x = 0;
    const { measure } = startLoop({
      ...PRESETS['time-slices'].options,
      update() {
        x += Math.SQRT1_2;
      },
    });
    expect(measure(1000)).toMatchObject({ frames: 60, ticks: 1000 });
    expect(x).toBeCloseTo(707.1, 1);
  });

  it('ticks and frames draws every 2 ms, and ticks 60 times a second', () => {
    const { measure } = startLoop(PRESETS['ticks-and-frames'].options);
    expect(measure(1000)).toMatchObject({ frames: 500, ticks: 60 });
  });

  it('keeps time above 1000 FPS, where whole milliseconds would stop the game', () => {
    const { clock, measure } = startLoop({ pacer: 'uncapped', render: () => clock.work(0.2) });
    const { frames, speed } = measure(2000);
    expect(frames).toBeGreaterThan(9000);
    expect(speed).toBeCloseTo(1, 1);
  });

  it('never asks for a negative sleep after an overrun', () => {
    const delays = [];
    const host = new TestClock();
    const setTimer = host.setTimer.bind(host);
    host.setTimer = (callback, ms) => delays.push(ms) && setTimer(callback, ms);
    const options = PRESETS['textbook-fixed'].options;
    createLoop({ ...options, host, update: () => host.work(30) }).start();
    host.advance(200);
    expect(Math.min(...delays)).toBe(0);
  });
});
