import { expect, test } from 'vitest';
import { type Film, fpsAt, PICTURE_MS, pictureAt, spanOf } from './film.ts';

const box = { x: 0, y: 0, width: 300, height: 150 };
const frames = (hz: number, fromMs: number, toMs: number) =>
  Array.from({ length: ((toMs - fromMs) * hz) / 1000 }, (_, at) => fromMs + ((at + 1) * 1000) / hz);
const filmOf = (rest: Partial<Film>) => ({ fromMs: 0, toMs: 5000, box, ...rest }) as Film;

test('a picture stays until the next, through a stall too', () => {
  const pictures = [1, 2, 20].map((at) => ({ atMs: at * PICTURE_MS, jpeg: `${at}`, box }));
  const shown = [0, 2 * PICTURE_MS, 330, 334, 5000].map(
    (timeMs) => pictureAt(filmOf({ pictures }), timeMs)?.jpeg,
  );
  expect(shown).toEqual(['1', '2', '2', '20', '20']);
});

test('a steady rate reads the same at every moment, the first included', () => {
  const film = filmOf({ framesMs: frames(144, 0, 5000) });
  for (let timeMs = 0; timeMs <= 5000; timeMs += 37) expect(fpsAt(film, timeMs)).toBeCloseTo(144);
});

test('the rate falls during a stall, and comes back a second after it', () => {
  const film = filmOf({ framesMs: [...frames(60, 0, 2000), ...frames(60, 3500, 5000)] });
  expect(fpsAt(film, 2500)).toBeCloseTo(30, -0.5);
  expect(fpsAt(film, 3400)).toBe(0);
  expect(fpsAt(film, 4600)).toBeCloseTo(60);
  expect(fpsAt(filmOf({ framesMs: [] }), 1000)).toBeNull();
});

test('of a long run, a film holds the part with the moment that matters', () => {
  expect(spanOf(6, 5000)).toEqual({ fromMs: 0, toMs: 6000 });
  expect(spanOf(100, 50_500)).toEqual({ fromMs: 48_000, toMs: 78_000 });
  expect(spanOf(100, 99_000)).toEqual({ fromMs: 70_000, toMs: 100_000 });
});
