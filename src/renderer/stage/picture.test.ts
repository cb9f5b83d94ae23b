import { expect, it } from 'vitest';
import { blendMover, shownTimeS } from './picture.ts';

const picture = (blend) => ({
  previous: { timeS: 1 },
  current: { timeS: 1.5 },
  alpha: 0.25,
  blend,
});
const before = { x: 0, y: 8, vx: 20, vy: 0, placings: 1 };

function drawn(blend, now) {
  const out = { x: 0, y: 0 };
  blendMover(out, picture(blend), before, now);
  return out;
}

it.each([
  ['none', 10, 1.5],
  ['interpolate', 2.5, 1.125],
  ['extrapolate', 9, 1.625],
])('draws a mover that has just bounced with blend "%s"', (blend, x, timeS) => {
  expect(drawn(blend, { ...before, x: 10, vx: -8 })).toEqual({ x, y: 8 });
  expect(shownTimeS(picture(blend))).toBe(timeS);
});

it.each(['none', 'interpolate', 'extrapolate'])('snaps a teleport with blend "%s"', (blend) => {
  expect(drawn(blend, { x: 60, y: 1, vx: 0, vy: 0, placings: 2 })).toEqual({ x: 60, y: 1 });
});
