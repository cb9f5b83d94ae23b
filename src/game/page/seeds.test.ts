import { expect, test } from 'vitest';
import { Seeds } from './seeds.ts';

const takeAll = (seeds, places) => places.map((own) => seeds.take(own));

test('a game whose code has moved gets the seeds that it had, in whatever order it later asks', () => {
  const original = new Seeds(undefined);
  expect(takeAll(original, [1, 2, 1])).toEqual([1, 2, 1]);

  const edited = new Seeds({ inOrder: [...original.taken.values()] });
  expect(takeAll(edited, [11, 11, 12, 13])).toEqual([1, 1, 2, 13]);

  const atAnotherRate = new Seeds({ inPlaceOf: [...edited.taken] });
  expect(takeAll(atAnotherRate, [14, 12, 11])).toEqual([14, 2, 1]);
});
