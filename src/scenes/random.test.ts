import { expect, it } from 'vitest';
import { createRandom } from './random.ts';

const draw = (seed, length) => Array.from({ length }, createRandom(seed));

it('repeats for a seed and differs between seeds', () => {
  expect(draw(1, 5)).toEqual(draw(1, 5));
  expect(draw(1, 5)).not.toEqual(draw(2, 5));
});

it('spreads evenly from 0 to 1', () => {
  const tenths = Array(10).fill(0);
  for (const value of draw(0, 20_000)) tenths[Math.floor(value * 10)]++;
  expect(tenths).toHaveLength(10);
  for (const count of tenths) expect(Math.abs(count - 2000)).toBeLessThan(150);
});
