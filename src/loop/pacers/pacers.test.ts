import { describe, expect, it } from 'vitest';
import { cadence, noise, STEP_MS, startLoop } from '../../../tests/support/loop.ts';
import { sum } from '../../common/statistics.ts';
import { createLoop, TestClock } from '../index.ts';

describe('eco', () => {
  it('makes up for one period of a stall, and no more', () => {
    const { clock, measure } = startLoop({ pacer: 'eco' });
    measure(1000);
    clock.work(200);
    expect(measure(10 * STEP_MS + 1).frames).toBeLessThanOrEqual(13);
  });
});

describe('precise', () => {
  /** Every sleep runs 0.2 to 0.6 ms over. */
  function runOnLateTimers(maxSpinMs) {
    const host = new TestClock();
    const wobble = noise(0.2);
    const [starts, spins] = [[], []];
    host.sleep = (wake, ms) => host.setTimer(wake, ms + 0.4 + wobble());
    host.spinUntil = (timeMs) => {
      spins.push(Math.max(0, timeMs - host.now()));
      host.work(spins.at(-1));
    };
    const render = () => starts.push(host.now());
    createLoop({ host, pacer: 'precise', maxSpinMs, update() {}, render }).start();
    host.advance(10_001);
    const onTime = starts.filter((ms, index) => ms - (index + 1) * STEP_MS < 0.001);
    return { onTimeShare: onTime.length / starts.length, spinShare: sum(spins) / 10_000 };
  }

  it('learns how late timers are, and spins only for that', () => {
    const { onTimeShare, spinShare } = runOnLateTimers(1.5);
    expect(onTimeShare).toBeGreaterThan(0.75);
    expect(spinShare).toBeLessThan(0.02);
  });

  it('does not spin without a budget', () => {
    expect(runOnLateTimers(0).spinShare).toBeLessThan(0.0002);
  });
});

describe('the automatic cap', () => {
  function startAuto(refreshHz, options = {}) {
    const load = { costMs: () => 1 };
    const render = () => started.clock.work(load.costMs());
    const started = startLoop(
      { capMode: 'auto', render, ...options },
      { refreshHz, noiseMs: noise(0.2) },
    );
    started.measure(1000);
    return { ...started, load };
  }

  it.each([
    [60, 17, 2],
    [144, 14, 3],
  ])(
    'on %d Hz turns frames of about %d ms into a steady cadence, and climbs back',
    (hz, ms, divisor) => {
      const { loop, load, measure } = startAuto(hz);
      const wobble = noise(3);
      load.costMs = () => ms + wobble();
      measure(2000);
      expect(cadence(measure(10_000).intervalsMs, hz)).toEqual([divisor]);
      expect(loop.targetFps).toBeCloseTo(hz / divisor, 1);

      load.costMs = () => 1;
      measure(3000);
      expect(cadence(measure(2000).intervalsMs, hz)).toEqual([1]);
    },
  );

  it('ignores a lone hitch', () => {
    const { clock, loop, measure } = startAuto(60);
    clock.work(200);
    measure(1000);
    expect(loop.targetFps).toBeCloseTo(60, 0);
  });

  it('never goes above the cap', () => {
    expect(cadence(startAuto(120, { maxFps: 50 }).measure(5000).intervalsMs, 120)).toEqual([3]);
  });
});

it('an even cap of 60 stays at the refresh rate of a 60.05 Hz screen', () => {
  const { measure } = startLoop({ capMode: 'even', maxFps: 60 }, { refreshHz: 60.05 });
  measure(1000);
  expect(cadence(measure(5000).intervalsMs, 60.05)).toEqual([1]);
});

it('an exact cap holds on variable refresh', () => {
  const { clock, loop } = startLoop({ maxFps: 50 });
  const wobble = noise(3);
  while (clock.now() < 20_000) clock.frame(8 + wobble());
  expect(Math.abs(loop.frame.count - 1000)).toBeLessThanOrEqual(2);
});
