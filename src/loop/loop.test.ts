import { describe, expect, it } from 'vitest';
import { STEP_MS, startLoop } from '../../tests/support/loop.ts';
import { Blended, createLoop, DEFAULT_SETTINGS, interpolateAngle, MODEL_NAMES } from './index.ts';

const update = () => {};

describe('a bad option', () => {
  it.each([
    ['model', 'quick'],
    ['tickRate', 0],
    ['tickRate', Infinity],
    ['tickRate', '60'],
    ['maxFps', -1],
    ['maxFps', Number.NaN],
    ['timeScale', -1],
    ['pacer', 'main'],
    ['paused', 1],
    ['update', 5],
    ['update', undefined],
    ['render', null],
    ['host', {}],
    ['worker', {}],
    ['maxFPS', 30],
  ])('%s: %o throws at once, and is named', (name, value) => {
    expect(() => createLoop({ update, [name]: value })).toThrow(name);
  });

  it('changes nothing in a running loop', () => {
    const { loop } = startLoop();
    expect(() => loop.configure({ maxFps: 30, tickRate: -1 })).toThrow('tickRate');
    expect(() => loop.configure({ model: 'fixed' })).toThrow('model');
    expect(loop.settings).toEqual(DEFAULT_SETTINGS);
  });
});

describe('changing a running loop', () => {
  it('takes a cap, and drops it again for undefined', () => {
    const { loop, measure } = startLoop();
    loop.maxFps = 30;
    expect(measure(2000).frames).toBe(60);
    loop.maxFps = undefined;
    expect(measure(2000).frames).toBe(120);
    expect(loop.targetFps).toBe(Infinity);
  });

  it('does not wait out a long sleep once the cap is raised', () => {
    const { loop, measure } = startLoop({ pacer: 'eco', maxFps: 0.1 });
    loop.maxFps = 100;
    expect(measure(100).frames).toBe(10);
  });

  it.each([
    { tickRate: 7 },
    { tickRate: 500 },
    { maxFps: 72 },
    { timeScale: 0.5 },
    { smoothing: 'running-average' },
    { pacer: 'eco', maxFps: 144 },
  ])('to %o moves the picture on with no jump', (change) => {
    const x = new Blended();
    const drawn = [];
    const game = {
      update: (dt) => x.set(x.current + dt * 1000),
      render: (a) => drawn.push(x.at(a)),
    };
    const { loop, measure } = startLoop(game, { refreshHz: 144 });
    measure(1010);
    loop.configure(change);
    measure(1000);
    const moves = drawn.slice(1).map((at, index) => at - drawn[index]);
    expect(Math.min(...moves)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...moves)).toBeLessThan(1.5 * STEP_MS);
  });

  it('still draws when another frame callback configures it in every frame', () => {
    const { clock, loop, measure } = startLoop();
    const meddle = () => {
      clock.display.request(meddle);
      loop.configure({ timeScale: 1 });
    };
    loop.stop();
    meddle();
    loop.start();
    expect(measure(1000).frames).toBe(60);
  });
});

describe.each(MODEL_NAMES)('%s, paused', (model) => {
  it('runs no update, then exactly one for each step', () => {
    const { loop, dts, measure } = startLoop({ model, paused: true });
    expect(measure(1000).ticks).toBe(0);
    loop.step();
    expect(measure(1000).frames).toBeGreaterThan(0);
    expect(dts).toEqual([STEP_MS / 1000]);
  });
});

describe('reading a loop', () => {
  it('times the phases of each frame for onFrame', () => {
    const frames = [];
    const { clock } = startLoop({
      update: () => clock.work(3),
      render: () => clock.work(5),
      onFrame: (frame) => frames.push({ ...frame }),
    });
    clock.advance(40);
    expect(frames[1]).toMatchObject({ count: 2, ticks: 1 });
    expect([frames[1].updateMs, frames[1].renderMs].map(Math.round)).toEqual([3, 5]);
  });

  it('gives rates that are renewed each second', () => {
    const { clock, loop } = startLoop({ timeScale: 0.5 }, { refreshHz: 120 });
    clock.advance(1005);
    const { rates } = loop;
    expect([rates.fps, rates.tps, 10 * rates.gameSpeed].map(Math.round)).toEqual([120, 30, 5]);
    loop.stop();
    clock.advance(500);
    expect(loop.rates).toBe(rates);
    clock.advance(600);
    expect(loop.rates).toEqual({ fps: 0, tps: 0, gameSpeed: 0 });
  });
});

it('interpolates angles the short way round', () => {
  expect(interpolateAngle(2 * Math.PI - 0.1, 0.1, 0.5)).toBeCloseTo(2 * Math.PI);
});
