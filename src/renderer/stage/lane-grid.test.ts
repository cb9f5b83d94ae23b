import { expect, it } from 'vitest';
import { laneArea, laneGrid } from './lane-grid.ts';

it('puts up to three lanes in one row, and more in two', () => {
  const shapes = [1, 2, 3, 4, 5, 6].map(laneGrid).map(({ columns, rows }) => `${columns}x${rows}`);
  expect(shapes).toEqual(['1x1', '2x1', '3x1', '2x2', '3x2', '3x2']);
});

it('gives a single lane the whole canvas', () => {
  const canvas = { width: 1001, height: 521 };
  expect(laneArea(0, 1, canvas)).toEqual({ left: 0, bottom: 0, ...canvas });
});

it('starts at the top left and ends at the bottom right', () => {
  const canvas = { width: 904, height: 402 };
  expect(laneArea(0, 6, canvas)).toEqual({ left: 0, bottom: 202, width: 300, height: 200 });
  expect(laneArea(5, 6, canvas)).toEqual({ left: 604, bottom: 0, width: 300, height: 200 });
});
