import { expect, it } from 'vitest';
import { pixelRatio } from './graphics.ts';

it('follows the screen on a GPU, up to twice the CSS size', () => {
  expect([1, 1.5, 3].map((ratio) => pixelRatio('gpu', 4e6, ratio))).toEqual([1, 1.5, 2]);
});

it('draws a small picture sharp in software, and holds a large one to a budget', () => {
  const pixels = (cssPixels) => cssPixels * pixelRatio('software', cssPixels, 1) ** 2;
  expect(pixels(520_000)).toBe(520_000);
  expect(pixels(2e6)).toBeLessThan(1e6);
  expect(pixels(8e6)).toBeCloseTo(pixels(2e6));
});
