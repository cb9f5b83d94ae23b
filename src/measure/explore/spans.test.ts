import fc from 'fast-check';
import { expect, test } from 'vitest';
import { covered, difference, intersection, union } from './spans.ts';

const PLACES = [...Array(30).keys()];
const spans = fc
  .uniqueArray(fc.nat(PLACES.length - 1))
  .map((edges) => edges.slice(edges.length % 2).sort((a, b) => a - b));
const has = (edges, place) => edges.filter((edge) => edge <= place).length % 2 === 1;
const range = (startOffset, endOffset, count) => ({ startOffset, endOffset, count });

test.each([
  ['union', union, (a, b) => a || b],
  ['intersection', intersection, (a, b) => a && b],
  ['difference', difference, (a, b) => a && !b],
])('the %s holds just the places that it should', (_name, combine, keeps) => {
  const holds = (a, b) => {
    const expected = PLACES.filter((place) => keeps(has(a, place), has(b, place)));
    expect(PLACES.filter((place) => has(combine(a, b), place))).toEqual(expected);
  };
  fc.assert(fc.property(spans, spans, holds), { seed: 1 });
});

test('the innermost range says whether code ran', () => {
  const ranges = [range(0, 100, 1), range(20, 60, 0), range(30, 40, 2), range(60, 70, 0)];
  expect(covered(ranges)).toEqual([0, 20, 30, 40, 70, 100]);
});

test('the same code is the same, however its counts split it', () => {
  expect(covered([range(0, 100, 9), range(20, 60, 3)])).toEqual(covered([range(0, 100, 1)]));
});
