import { expect, test } from 'vitest';
import { lostPress } from './causes.ts';

const PRESS = { type: 'keydown', key: 'Space', atMs: 300 };

/** A hero who stands at 400, and jumps at the press. */
function jump(height, tookMs) {
  const timesMs = [0, 300, 300 + tookMs / 2, 300 + tookMs, 1000];
  return { timesMs, values: [400, 400, 400 - height, 400, 400], axes: 1, fromMs: 0, toMs: 1000 };
}

function lostWith(theirs) {
  const parting = { fromMs: 300, atMs: 400, axis: 0, grain: 2.5, run: { lagMs: 0 } };
  return lostPress({ ...parting, ours: jump(200, 400), theirs }, [PRESS]);
}

test('a press after which the hero stands still is lost', () => {
  expect(lostWith(jump(0, 60))).toEqual({ press: PRESS, isLostThere: true });
});

test('one that makes a jump which is over at once is not', () => {
  expect(lostWith(jump(30, 60))).toBeUndefined();
});
