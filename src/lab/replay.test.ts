import { expect, test } from 'vitest';
import { testSetup } from '../../tests/support/lab.ts';
import { LaneReplay } from './replay.ts';
import { runLoop } from './run-loop.ts';
import { createWorld } from './setup.ts';

function replayOf(loop, machine) {
  const setup = testSetup(loop, machine, { seconds: 6 });
  return new LaneReplay([{ setup, timeline: runLoop(setup) }]);
}

/** Allows a few ticks at a time, as a busy page would. */
async function shownAt(replay, timeMs) {
  for (;;) {
    let ticks = 7;
    const shown = replay.shownAt(timeMs, () => ticks-- > 0);
    if (shown) return shown[0];
    await Promise.resolve();
  }
}

test.each(['variable', 'semi-fixed', 'async'])(
  'a moment of %s looks the same whether it is played to, jumped to or gone back to',
  async (loop) => {
    const played = replayOf(loop, 'low-end');
    for (let timeMs = 0; timeMs < 3000; timeMs += 16) await shownAt(played, timeMs);
    const expected = await shownAt(played, 3000);
    expect(expected.current.timeS).toBeCloseTo(2.9, 0.5);

    const scrubbed = replayOf(loop, 'low-end');
    expect(await shownAt(scrubbed, 3000)).toEqual(expected);
    await shownAt(scrubbed, 5500);
    expect(await shownAt(scrubbed, 3000)).toEqual(expected);
  },
);

test.each([
  ['fixed', 'low-end', 0.42],
  ['naive', 'high-end', 4],
  ['semi-fixed', 'low-end', 1],
])('the ghost of %s on %s keeps to the clock', async (loop, machine, speed) => {
  const { current, ghost } = await shownAt(replayOf(loop, machine), 5000);
  expect(Math.abs(ghost.timeS - 5)).toBeLessThan(0.15);
  expect(current.timeS / ghost.timeS).toBeCloseTo(speed, 1);
});

test('lanes that drift further apart than is kept are each shown in their own state', async () => {
  const runs = [
    ['fixed', 'low-end'],
    ['naive', 'high-end'],
    ['semi-fixed', 'office'],
  ].map(([loop, machine]) => {
    const setup = testSetup(loop, machine, { seconds: 100 });
    return { setup, timeline: runLoop(setup) };
  });
  const replay = new LaneReplay(runs);
  for (const timeMs of [90_000, 90_020, 30_000]) await shownAt(replay, timeMs);
  const shown = replay.shownAt(30_000, () => false);
  expect(shown.map(({ current }) => Math.round(current.timeS / 6))).toEqual([2, 20, 5]);
  for (const { current } of shown) {
    const world = await createWorld(runs[0].setup);
    for (let tick = Math.round(current.timeS * 60); tick > 0; tick--)
      world.update(1000 / 60 / 1000);
    expect(current).toEqual(world.snapshot());
  }
});
