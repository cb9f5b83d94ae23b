// The rows of the pacing benchmark that do not depend on this machine.
import { afterAll, describe, expect, it } from 'vitest';
import { atEveryPhase, capCases, commonDisplays, oddDisplays } from '../bench/pacing/cases.ts';
import { looplab, looplabRaw } from '../bench/pacing/contender.ts';
import { bundle, bundleBytes } from '../bench/pacing/costs.ts';
import {
  animationErrorMs,
  driftMs,
  irregularFrames,
  measureCap,
  measureOverload,
} from '../bench/pacing/measures.ts';

const { performance, setTimeout, clearTimeout } = globalThis;
afterAll(() => Object.assign(globalThis, { performance, setTimeout, clearTimeout }));

const worst = (specs, measure) => Math.max(...specs.map((spec) => measure(looplab, spec)));

describe('the default loop, from 50 to 360 Hz', () => {
  it('meets any cap within 0.1%, with no uneven interval', () => {
    const misses = capCases(0.2)
      .map((spec) => ({ ...spec, ...measureCap(looplab, spec, spec.maxFps) }))
      .filter((run) => !(run.errorPercent <= 0.1 && run.unevenIntervals === 0));
    expect(misses).toEqual([]);
  });

  it.each([
    [60, 2],
    [59.94, 5],
  ])('at %d Hz has at most %d frames a minute with 0 or 2+ ticks', (refreshHz, most) => {
    expect(worst(atEveryPhase(refreshHz, 1, 64), irregularFrames)).toBeLessThanOrEqual(most);
  });

  it('keeps animation error under 0.1 ms, where raw deltas have over 1.5', () => {
    const displays = [...commonDisplays(1), ...oddDisplays(1)];
    expect(worst(displays, animationErrorMs)).toBeLessThanOrEqual(0.1);
    expect(animationErrorMs(looplabRaw, displays[0])).toBeGreaterThan(1.5);
  });

  it('drifts less than 2 ms in ten minutes', () => {
    const displays = commonDisplays(1).filter(({ phase }) => phase === 0.25);
    expect(worst(displays, driftMs)).toBeLessThanOrEqual(2);
  });

  it('draws 14.5 FPS at speed 0.7 when a tick costs 20 ms, on any display', () => {
    for (const spec of [...commonDisplays(0.2), ...oddDisplays(0.2)]) {
      const { fps, gameSpeed } = measureOverload(looplab, spec);
      expect(fps).toBeGreaterThanOrEqual(14.5);
      expect(gameSpeed).toBeGreaterThanOrEqual(0.7);
    }
  });

  it('is at most 6 kB, minified and gzipped', () => {
    expect(bundleBytes()).toBeLessThanOrEqual(6000);
  });
});

describe('a game pays only for what it imports', () => {
  // Each part is known by something that only it says.
  const MARKS = {
    createLoop: 'update must be a function',
    capFrames: 'capFrames needs',
    lockFrames: 'lockFrames needs',
    linkWorker: 'the worker died',
    workerTimerHost: 'createObjectURL',
    TestClock: 'firstRefreshMs',
    PRESETS: 'Textbook fixed',
    decidePower: 'lowBatteryFps',
  };

  it.each(Object.keys(MARKS))('%s brings none of the others', (name) => {
    const code = bundle(name);
    expect(Object.keys(MARKS).filter((part) => code.includes(MARKS[part]))).toEqual([name]);
  });
});
