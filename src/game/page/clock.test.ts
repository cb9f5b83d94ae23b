import { expect, test } from 'vitest';
import { steadyDisplay } from '../display.ts';
import { Clock } from './clock.ts';

function runUntil(clock, untilMs) {
  for (let turn = clock.nextTurn(untilMs); turn; turn = clock.nextTurn(untilMs)) {
    for (const task of turn.tasks) task();
  }
}

function frameTimes(display, untilMs) {
  const clock = new Clock(display);
  const times = [];
  const frame = (timeMs) => {
    times.push(timeMs);
    clock.requestFrame(frame);
  };
  clock.requestFrame(frame);
  runUntil(clock, untilMs);
  return times;
}

test.each([30, 75, 144])('gives %i frames a second, none of them short', (hz) => {
  const times = frameTimes(steadyDisplay(hz), 1001);
  expect(times).toHaveLength(hz);
  expect(times.every((time, index) => time - (times[index - 1] ?? 0) > 1000 / hz)).toBe(true);
});

test('a hitch holds back frames and timers, and an interval does not catch up', () => {
  const display = { ...steadyDisplay(50), hitches: [{ atMs: 30, durationMs: 55 }] };
  expect(frameTimes(display, 121).map(Math.round)).toEqual([20, 80, 100, 120]);

  const clock = new Clock(display);
  const ticks = [];
  clock.setTimer(() => ticks.push(clock.nowMs), 20.9, true);
  runUntil(clock, 121);
  expect(ticks).toEqual([20, 85, 100, 120]);
});

test('a frame callback can cancel the one after it', () => {
  const clock = new Clock(steadyDisplay(60));
  const calls = [];
  clock.requestFrame(() => calls.push('first') && clock.cancelFrame(second));
  const second = clock.requestFrame(() => calls.push('second'));
  runUntil(clock, 100);
  expect(calls).toEqual(['first']);
});

test('neither a chain of zero timeouts nor a busy wait stops time', () => {
  const clock = new Clock(steadyDisplay(60));
  const again = () => clock.setTimer(again, 0, false);
  again();
  runUntil(clock, 100);
  while (clock.read() < 105);
  expect(clock.nowMs).toBeCloseTo(105, 1);
});

test("a clock that starts late has the page's frames, and is due only when it is asked for one", () => {
  const clock = new Clock(steadyDisplay(50), 205);
  expect(clock.dueMs).toBe(Infinity);
  clock.requestFrame(() => {});
  expect(clock.dueMs).toBe(frameTimes(steadyDisplay(50), 221).at(-1));
});

test('a chain of tasks takes no time at first, and does not stop time', () => {
  const clock = new Clock(steadyDisplay(60));
  const times = [];
  const again = () => times.push(clock.nowMs) && clock.setTask(again);
  clock.setTask(again);
  runUntil(clock, 3);
  expect(times.slice(98)).toEqual([0, 0, 1, 2, 3]);
});
