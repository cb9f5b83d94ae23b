import { expect, test } from 'vitest';
import { steadyDisplay } from '../../game/display.ts';
import { Clock } from '../../game/page/clock.ts';
import { machineSchema, NO_WORKLOAD } from '../../lab/machine.ts';
import { PcTiming } from './pc-timing.ts';
import type { Lap } from './settings.ts';
import { LiveStopwatch, ReplayedStopwatch } from './stopwatch.ts';

type Game = (clock: Clock, work: (ms: number) => void, note: (value: number) => void) => void;

/** Gives what the game noted in ten seconds. With `isReplayed` its work takes the times in `laps`. */
function play(game: Game, hardware = {}, slowdown = 1, laps: Lap[] = [], isReplayed = false) {
  let realMs = 0;
  const clock = new Clock(steadyDisplay(60));
  const live = new LiveStopwatch(() => realMs, laps);
  const pc = { ...machineSchema.parse({ name: 'PC', ...NO_WORKLOAD, ...hardware }), id: 'pc' };
  const pcPlan = { pc, slowdown, startMs: 0 };
  const timing = new PcTiming(
    clock,
    pcPlan,
    isReplayed ? new ReplayedStopwatch(laps) : live,
    'page',
  );
  const notes: number[] = [];
  const work = (ms: number) => {
    realMs += isReplayed ? 10 * ms : ms;
  };
  game(clock, work, (value) => notes.push(value));
  for (let turn = clock.nextTurn(10_000); turn; turn = clock.nextTurn(10_000)) {
    live.start();
    for (const task of turn.tasks) task();
    live.stop();
    timing.endTurn(turn);
  }
  return notes;
}

function framesCosting(costMs: number): Game {
  return (clock, work, note) => {
    const frame = (stampMs: number) => {
      note(stampMs);
      work(costMs);
      clock.requestFrame(frame);
    };
    clock.requestFrame(frame);
  };
}

const gaps = (times: number[]) => times.slice(1).map((time, index) => time - times[index]);

test.each([
  [60, 2, 60],
  [144, 1, 144],
  // A late frame does not wait for the next refresh.
  [60, 4, 1000 / 20.2],
  [144, 8, 1000 / 40.2],
])('5 ms of work at %d Hz, %d times slower, gives %d FPS', (refreshHz, slowdown, fps) => {
  expect(play(framesCosting(5), { refreshHz }, slowdown).length / 10).toBeCloseTo(fps, 0);
});

test('a PC brings its stalls, its heat and its sleep', () => {
  const stalled = gaps(play(framesCosting(1), { hitchEveryS: 2, hitchMs: 200 }));
  expect(stalled.filter((gapMs) => gapMs > 90).length).toBeGreaterThanOrEqual(3);
  const hot = play(framesCosting(15), { thermalAfterS: 1, thermalSlowdown: 2 });
  expect(hot.filter((timeMs) => timeMs > 9000).length).toBeCloseTo(33, -0.5);
  const events = [{ type: 'sleep', atS: 2, forS: 3 }];
  expect(Math.max(...gaps(play(framesCosting(1), { events })))).toBeCloseTo(3000, -2);
});

test('coarse timers wake late, and an interval keeps its rate all the same', () => {
  const ticks: Game = (clock, _work, note) => clock.setTimer(() => note(clock.read()), 20, true);
  const times = play(ticks, { timerGrainMs: 8 });
  expect(new Set(gaps(times.slice(2)))).toEqual(new Set([16, 24]));
  expect(times.length).toBe(500);
});

test('a replay reads the same times as the run that it repeats, whatever it costs itself', () => {
  const budgeted: Game = (clock, work, note) => {
    const frame = () => {
      const startMs = clock.read();
      for (let steps = 0; clock.read() - startMs < 12 && steps < 9; steps++) work(0.7);
      note(clock.read());
      clock.requestFrame(frame);
    };
    clock.requestFrame(frame);
  };
  const laps: Lap[] = [];
  const first = play(budgeted, {}, 3, laps);
  expect(first[10] - (11 * 1000) / 60).toBeCloseTo(6 * 0.7 * 3);
  expect(play(budgeted, {}, 3, laps, true)).toEqual(first);
});

test('a pause is left out of a task, and starts nothing between tasks', () => {
  let nowMs = 0;
  const stopwatch = new LiveStopwatch(() => ++nowMs);
  for (const step of ['pause', 'resume', 'start', 'pause', 'resume', 'stop'] as const) {
    stopwatch[step]();
  }
  expect(stopwatch.lap()).toBe(2);
});
