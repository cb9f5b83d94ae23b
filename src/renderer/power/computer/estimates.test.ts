import { describe, expect, it } from 'vitest';
import { TestClock, type TestClockOptions } from '../../../loop/index.ts';
import { measurePacer } from '../measure-pacer.ts';
import { clockGrainMs, timerShape, timestampNoiseMs } from './estimates.ts';

function timed(pacer: 'eco' | 'display', options: TestClockOptions) {
  const host = new TestClock(options);
  const timing = measurePacer(host, pacer, { durationMs: 20_000 });
  host.advance(21_000);
  return timing;
}

describe('estimates of a computer', () => {
  it("find a clock's grain, past an interruption", () => {
    let reads = 0;
    const now = () => Math.floor(++reads / 7) * 0.1 + (reads > 30 ? 4 : 0);
    expect(clockGrainMs(now)).toBeCloseTo(0.1);
  });

  it.each([8, 15.6])('find a timer grain of %d ms', async (timerGrainMs) => {
    const shape = timerShape((await timed('eco', { timerGrainMs })).overshootsMs);
    expect(Math.abs(shape.timerGrainMs / timerGrainMs - 1)).toBeLessThan(0.1);
    expect(shape.timerOvershootMs).toBeLessThan(1);
  });

  it('tell a steady lateness from a grain', () => {
    expect(timerShape([2, 2, 2, 2, 30])).toEqual({ timerGrainMs: 0, timerOvershootMs: 2 });
  });

  it('find the noise in frame timestamps', async () => {
    let seed = 1;
    const noiseMs = () => {
      seed = (seed * 16_807) % 2_147_483_647;
      return seed / 2_147_483_647 - 0.5;
    };
    expect(timestampNoiseMs((await timed('display', { noiseMs })).deltasMs)).toBeCloseTo(0.5, 1);
  });
});
