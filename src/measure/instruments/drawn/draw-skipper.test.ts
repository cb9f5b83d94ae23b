import { expect, test } from 'vitest';
import { DrawSkipper } from './draw-skipper.ts';

const SKIP_POLICY = { trialPictures: 1, refreshMs: Infinity, mostMisreads: 2 };

/** Paints 100 pictures, and lists those that were drawn. `afterEach` may read, or show, the next. */
function drawnOf(afterEach, { gapMs = 10, policy = SKIP_POLICY } = {}) {
  const session = { clock: { nowMs: 0 }, onShow: false };
  const recorder = { remarks: new Set() };
  const skipper = new DrawSkipper({ session, recorder, settings: {} }, policy);
  const drawn = [...Array(100).keys()].filter((picture) => {
    session.clock.nowMs = picture * gapMs;
    skipper.repaint();
    const { isWanted } = skipper;
    afterEach(picture, skipper, session);
    return isWanted;
  });
  return { drawn, remarks: [...recorder.remarks] };
}

test('draws the first picture, and those that are on show', () => {
  const showing = (picture, _, session) => Object.assign(session, { onShow: picture >= 97 });
  expect(drawnOf(showing)).toEqual({ drawn: [0, 98, 99], remarks: [] });
});

test('draws each picture that is made on skipper', () => {
  expect(drawnOf(() => {}, { gapMs: 200 }).drawn).toHaveLength(100);
});

test('gives true pixels to a game that reads every picture', () => {
  const { drawn, remarks } = drawnOf((_, skipper) => skipper.read());
  expect([drawn.length, remarks]).toEqual([100, []]);
});

test('one read costs one picture, and is remarked on if it got an earlier one', () => {
  expect(drawnOf((picture, skipper) => picture === 50 && skipper.read())).toEqual({
    drawn: [0, 51],
    remarks: [expect.stringContaining('read back')],
  });
});

test('a game that keeps reading now and then has every picture drawn', () => {
  const { drawn } = drawnOf((picture, skipper) => picture % 10 === 9 && skipper.read());
  expect(drawn).toEqual([0, 10, ...Array.from({ length: 80 }, (_, index) => 20 + index)]);
});

test('refreshes a cheap picture now and then', () => {
  const policy = { ...SKIP_POLICY, refreshMs: 250 };
  expect(drawnOf(() => {}, { policy }).drawn).toEqual([0, 25, 50, 75]);
});
