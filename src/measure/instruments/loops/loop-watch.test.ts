import { expect, test, vi } from 'vitest';
import { LoopWatch } from './loop-watch.ts';

vi.stubGlobal('location', { origin: 'http://game.invalid' });
const SITE = {};

/** Plays a second in which `start` is called before the first frame and before the tenth. */
function doubledBy(start) {
  const clock = { nowMs: 0 };
  const watch = new LoopWatch(clock);
  let waiting = [];
  const loop = (work) => {
    const frame = () => work(watch) === false || waiting.push(watch.request(frame, 'frame'));
    waiting.push(watch.request(frame, 'frame'));
  };
  for (let frame = 0; frame < 60; frame++) {
    if (frame === 0 || frame === 10) start(loop, clock);
    clock.nowMs += 16;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback();
    watch.endTurn();
  }
  return watch.read();
}

const shared = {};

test('finds a second loop that steps the same state, and when it began', () => {
  expect(doubledBy((loop) => loop((watch) => watch.step(SITE, shared, 'x')))).toMatchObject([
    { startedMs: 160 },
  ]);
});

test('finds one with a state of its own that paints the same canvas', () => {
  const doubled = doubledBy((loop) => {
    const own = {};
    loop((watch) => {
      watch.step(SITE, own, 'x');
      watch.repaint(shared);
    });
  });
  expect(doubled).toHaveLength(1);
});

test('takes loops that each move a thing of their own for no fault', () => {
  const doubled = doubledBy((loop) => {
    const own = {};
    loop((watch) => watch.step(SITE, own, 'x'));
  });
  expect(doubled).toEqual([]);
});

test('takes a loop that soon gives way to the next for no fault', () => {
  const doubled = doubledBy((loop, clock) => {
    const untilMs = clock.nowMs === 0 ? 200 : Infinity;
    loop((watch) => watch.step(SITE, shared, 'x') ?? clock.nowMs < untilMs);
  });
  expect(doubled).toEqual([]);
});

test('takes two loops that were always there, and each wait a frame on a timer, for no fault', () => {
  const clock = { nowMs: 0 };
  const watch = new LoopWatch(clock);
  let waiting = [];
  const wait = (scheduler, callback) => waiting.push(watch.request(callback, scheduler));
  const frame = () => {
    watch.step(SITE, shared, 'x');
    wait('timeout', () => wait('frame', frame));
  };
  wait('frame', frame);
  wait('frame', frame);
  while (clock.nowMs < 2000) {
    clock.nowMs += 16;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback();
    watch.endTurn();
  }
  expect(watch.read()).toEqual([]);
});

test('takes two loops that step the game in turn for no fault', () => {
  const doubled = doubledBy((loop, clock) => {
    const turn = clock.nowMs === 0 ? 0 : 16;
    loop((watch) => void (clock.nowMs % 32 === turn && watch.step(SITE, shared, 'x')));
  });
  expect(doubled).toEqual([]);
});
