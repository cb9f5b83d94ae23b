import { expect, test } from 'vitest';
import { interpolate } from '../../speed/maths.ts';
import { toPath } from './path.ts';

const timesMs = Array.from({ length: 600 }, (_, frame) => frame * 10);

test('a straight path keeps only its ends', () => {
  const path = toPath({ width: 1, timesMs, values: timesMs.map((ms) => ms / 4) }, 2.5);
  expect(path.timesMs).toEqual([0, 5990]);
});

test('the start of a fall stays true, however far the fall goes', () => {
  const depthAt = (ms) => ms ** 2 / 800;
  const path = toPath({ width: 1, timesMs, values: timesMs.map(depthAt) }, 2.5);
  for (const ms of timesMs.slice(0, 50)) {
    expect(Math.abs(interpolate(path.timesMs, path.values, ms) - depthAt(ms))).toBeLessThan(1.5);
  }
  expect(path.timesMs.length).toBeLessThan(100);
});
