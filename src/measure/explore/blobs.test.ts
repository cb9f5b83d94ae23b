import { expect, test } from 'vitest';
import { findBlobs } from './blobs.ts';

const SIDE = 100;

/** Bright boxes on a gentle slope of grey. */
function picture(...boxes) {
  return Array.from({ length: SIDE * SIDE }, (_, at) => {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    const isIn = boxes.some(([l, t, r, b]) => x >= l && x < r && y >= t && y < b);
    return isIn ? 255 : y;
  });
}

test('finds the middle of each button, the most central first', () => {
  expect(findBlobs(picture([4, 4, 16, 10], [40, 56, 60, 64]), SIDE)).toEqual([
    { across: 0.5, down: expect.closeTo(0.6) },
    { across: 0.1, down: 0.07 },
  ]);
});

test('takes the letters of a word together', () => {
  const letters = [40, 45, 50, 55].map((left) => [left, 50, left + 3, 54]);
  expect(findBlobs(picture(...letters), SIDE)).toHaveLength(1);
});

test('passes over specks and scenery', () => {
  expect(findBlobs(picture([20, 20, 21, 21], [0, 80, 100, 100]), SIDE)).toEqual([]);
});
