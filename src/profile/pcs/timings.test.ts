import { expect, test } from 'vitest';
import { leastDisturbed, needsAnother } from './timings.ts';

/** A hundred frames of 16 ms, of which one is longer by `stallMs`. */
function runWith(stallMs: number) {
  const frames = Array.from({ length: 101 }, (_, at) => {
    return { startMs: 16 * at + (at > 50 ? stallMs : 0), workMs: 1, stallMs: 0, passedMs: 0 };
  });
  return { pcPlan: {}, timelines: [{ frames }] };
}

test('a game is timed again until two runs agree', () => {
  expect(needsAnother([runWith(0)])).toBe(true);
  expect(needsAnother([runWith(0), runWith(10)])).toBe(true);
  expect(needsAnother([runWith(0), runWith(1)])).toBe(false);
});

test('the smoothest run counts, and the others give its spread', () => {
  const calm = runWith(0);
  const { timelines, spread } = leastDisturbed([runWith(24), calm, runWith(9)]);
  expect(timelines).toBe(calm.timelines);
  expect(spread).toMatchObject({ runs: 3, onePercentLowFps: [25, 62.5] });
});
