import { describe, expect, it } from 'vitest';
import { STEP_MS, startLoop } from '../../../tests/support/loop.ts';

/** Drives a loop for some seconds, as an engine's ticker would. */
function drive(loop, { fromMs = 0, hz = 60, seconds = 10 }) {
  for (let frame = 0; frame <= seconds * hz; frame++) loop.advance(fromMs + (1000 * frame) / hz);
}

describe('the manual pacer', () => {
  it.each([0, 5000, 1.8e12])('keeps time on a clock that starts at %d', (fromMs) => {
    const { clock, loop, alphas } = startLoop({ pacer: 'manual' });
    drive(loop, { fromMs, hz: 90 });
    expect([loop.totals.ticks, alphas.length, loop.totals.droppedMs]).toEqual([600, 901, 0]);
    expect(clock.pending).toBe(0);
  });

  it('meets a cap by letting calls pass', () => {
    const { loop, alphas } = startLoop({ pacer: 'manual', maxFps: 30 });
    drive(loop, { hz: 120 });
    expect([loop.totals.ticks, alphas.length]).toEqual([600, 301]);
  });

  it('does nothing while stopped, and does not catch up afterwards', () => {
    const { loop } = startLoop({ pacer: 'manual' });
    loop.stop();
    drive(loop, {});
    loop.start();
    drive(loop, { fromMs: 20_000, seconds: 1 });
    expect(loop.totals.simulatedMs).toBeCloseTo(60 * STEP_MS);
  });

  it('gives input to the next tick, whatever the clock', () => {
    const seen = [];
    const { clock, loop } = startLoop({
      pacer: 'manual',
      input: () => seen.push(loop.totals.ticks),
    });
    clock.work(60_000);
    drive(loop, { seconds: 1 });
    loop.send('jump');
    drive(loop, { fromMs: 1000, seconds: 1 });
    expect(seen).toEqual([60]);
  });

  it('goes on drawing for a headset while the page is hidden', () => {
    const { clock, loop, alphas } = startLoop({ pacer: 'manual' });
    clock.setHidden(true);
    drive(loop, { seconds: 1 });
    expect([loop.totals.ticks, alphas.length]).toEqual([60, 61]);
  });

  it('has no jump after its driver stood still on a hidden page', () => {
    const { clock, loop } = startLoop({ pacer: 'manual' });
    drive(loop, { seconds: 1 });
    clock.setHidden(true);
    clock.work(5000);
    clock.setHidden(false);
    drive(loop, { fromMs: 6000, seconds: 1 });
    expect(loop.totals).toMatchObject({ ticks: 120, awayMs: 5000 });
  });

  it('names a wrong call', () => {
    expect(() => startLoop().loop.advance(0)).toThrow('pacer "manual"');
    expect(() => startLoop({ pacer: 'manual' }).loop.advance(Number.NaN)).toThrow('finite number');
  });
});
