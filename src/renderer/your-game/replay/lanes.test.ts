import { expect, test } from 'vitest';
import type { Film } from '../../../replay/film.ts';
import { frameOutline, spread, ticksMs } from './lanes.ts';

test('labels round moments, wherever the film starts', () => {
  expect(ticksMs({ fromMs: 0, toMs: 6100 })).toEqual([0, 1000, 2000, 3000, 4000, 5000]);
  expect(ticksMs({ fromMs: 48_000, toMs: 78_000 })).toEqual(
    [50, 55, 60, 65, 70, 75].map((s) => 1000 * s),
  );
});

test('markers of one moment stand side by side, inside the lane', () => {
  const places = spread([0, 0.5, 0.5, 1, 1], 0.1);
  expect(places.map((place) => place.toFixed(2))).toEqual(['0.05', '0.50', '0.60', '0.85', '0.95']);
});

test('a stall is as wide as it lasted, and fills the lane', () => {
  const film = { fromMs: 0, toMs: 1000, framesMs: [100, 150, 400] } as Film;
  expect(frameOutline(film, 100)).toBe('M0.1 1V0.500H0.1500V0.000H0.4000V1Z');
});
