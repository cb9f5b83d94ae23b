import { expect, test } from 'vitest';
import { Column } from './column.ts';

test.each([0, 1, 8, 9, 4096, 10_000])('gives back %i numbers in order', (length) => {
  const column = new Column();
  const values = Float64Array.from({ length }, (_, index) => index / 3);
  for (const value of values) column.push(value);
  expect(column.toArray()).toEqual(values);
});

test('ten thousand short columns take little memory', () => {
  const before = process.memoryUsage().arrayBuffers;
  const columns = Array.from({ length: 10_000 }, () => new Column());
  for (const column of columns) column.push(1);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(10e6);
});
