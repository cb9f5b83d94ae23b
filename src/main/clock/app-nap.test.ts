import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { appNapBlocker, REVIEW_MS } from './app-nap.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function guarded(isWanted) {
  const blocker = { start: vi.fn(() => 0), stop: vi.fn() };
  const onTimer = appNapBlocker(blocker, isWanted);
  const tickFor = (ms) => {
    for (let at = 0; at < ms; at += 100) {
      onTimer();
      vi.advanceTimersByTime(100);
    }
  };
  return { ...blocker, tickFor };
}

test('holds App Nap off while timers come, and leaves nothing running once they stop', () => {
  const { start, stop, tickFor } = guarded(() => true);
  tickFor(60_000);
  expect([start.mock.calls, stop.mock.calls]).toEqual([[['prevent-app-suspension']], []]);
  vi.advanceTimersByTime(2 * REVIEW_MS);
  expect([stop.mock.calls, vi.getTimerCount()]).toEqual([[[0]], 0]);
  tickFor(100);
  expect(start).toHaveBeenCalledTimes(2);
});

test('follows the setting', () => {
  let isWanted = false;
  const { start, stop, tickFor } = guarded(() => isWanted);
  tickFor(REVIEW_MS);
  expect(start).not.toHaveBeenCalled();
  isWanted = true;
  tickFor(REVIEW_MS);
  isWanted = false;
  tickFor(REVIEW_MS);
  expect([start.mock.calls.length, stop.mock.calls.length]).toEqual([1, 1]);
});
