import { describe, expect, it } from 'vitest';
import { mean } from '../../common/statistics.ts';
import { type PacerName, TestClock, type TestClockOptions } from '../../loop/index.ts';
import { measurePacer } from './measure-pacer.ts';

function timed(pacer: PacerName, options: TestClockOptions) {
  const host = new TestClock(options);
  const timing = measurePacer(host, pacer, { durationMs: 3000 });
  host.advance(4000);
  expect(host.pending).toBe(0);
  return timing;
}

describe('measuring a pacer', () => {
  it('finds that coarse timers wake half a grain late, and that eco still keeps its rate', async () => {
    const { fps, overshootsMs } = await timed('eco', { timerGrainMs: 8 });
    expect(fps).toBeCloseTo(60, 0);
    expect(mean(overshootsMs)).toBeGreaterThan(3);
    expect(mean(overshootsMs)).toBeLessThan(5);
  });

  it('shows the textbook pacer losing that lateness for good', async () => {
    const { fps, medianErrorMs } = await timed('textbook', { timerGrainMs: 8 });
    expect(fps).toBeCloseTo(1000 / 24);
    expect(medianErrorMs).toBeCloseTo(24 - 1000 / 60);
  });

  it('counts the precise pacer as on time when its spin ends on the deadline', async () => {
    const { overshootsMs } = await timed('precise', { timerGrainMs: 1 });
    expect(mean(overshootsMs.map(Math.abs))).toBeLessThan(0.05);
  });

  it('gives a fractional refresh rate', async () => {
    expect((await timed('display', { refreshHz: 59.94 })).refreshHz).toBeCloseTo(59.94, 2);
  });

  it('stops its loop when aborted', async () => {
    const [host, controller] = [new TestClock(), new AbortController()];
    const timing = measurePacer(host, 'eco', { durationMs: 3000, signal: controller.signal });
    controller.abort(new Error('Enough'));
    await expect(timing).rejects.toThrow('Enough');
    expect(host.pending).toBe(0);
  });
});
