import { expect, test } from 'vitest';
import { frameStatistics, mean, meanOfKnown, median, percentile } from './statistics.ts';

const oneTo = (count) => Array.from({ length: count }, (_, index) => count - index);

test('the median of an even count is the mean of the middle two', () => {
  expect(median([10, 1, 2, 4])).toBe(3);
  expect(median([10, 1, 2])).toBe(2);
});

test('values that are not known stay out of their mean', () => {
  expect(meanOfKnown([2, Number.NaN, 4])).toBe(3);
});

test('a percentile is the value at the nearest rank', () => {
  expect([0, 7, 50, 99, 100].map((p) => percentile(oneTo(100), p))).toEqual([1, 7, 50, 99, 100]);
  expect(percentile(oneTo(101), 99)).toBe(100);
});

test('FPS is frames over time, not the mean of the rates', () => {
  expect(frameStatistics([10, 30]).fps).toBe(50);
});

test('the 1% low averages the slowest hundredth, rounded up', () => {
  expect(frameStatistics([...Array(148).fill(10), 30, 50]).onePercentLowFps).toBe(25);
});

test('leaves its input in order', () => {
  const values = Float64Array.of(3, 1, 2);
  frameStatistics(values);
  expect([...values]).toEqual([3, 1, 2]);
});

test('no values give NaN, never 0', () => {
  expect([mean([]), median([]), percentile([], 99), frameStatistics([]).fps]).toEqual(
    Array(4).fill(Number.NaN),
  );
});
