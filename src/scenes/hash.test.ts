import { expect, it } from 'vitest';
import { mix, mixAll } from './hash.ts';

it('notices the last bit of a number', () => {
  expect(mix(0, 1)).not.toBe(mix(0, 1 + Number.EPSILON));
});

it('notices order, and two changes of sign', () => {
  const hashOf = (...values) => mixAll(0, new Float32Array(values));
  expect(new Set([hashOf(1, 2), hashOf(2, 1), hashOf(-1, -2)]).size).toBe(3);
});
