import { expect, test } from 'vitest';
import { LiveStopwatch } from './stopwatch.ts';

test("the time that another program took is left out of a turn's cost", () => {
  let nowMs = 0;
  const stopwatch = new LiveStopwatch(() => nowMs);
  const task = (tookMs: number, cpuMs: number) => {
    stopwatch.start();
    nowMs += tookMs;
    stopwatch.stop();
    stopwatch.limit(cpuMs);
  };
  task(30, 5);
  task(2, 3);
  expect([stopwatch.lap(), stopwatch.lostMs]).toEqual([7, 25]);
});
