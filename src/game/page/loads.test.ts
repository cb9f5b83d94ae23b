import { expect, test, vi } from 'vitest';
import { Loads } from './loads.ts';

vi.useFakeTimers();
vi.mock('./real.ts', () => ({
  realNow: () => Date.now(),
  nextTask: async () => undefined,
  realTimer: (callback, delayMs) => {
    const id = setTimeout(callback, delayMs);
    return () => clearTimeout(id);
  },
}));

const lasting = (durationMs) => new Promise((resolve) => setTimeout(resolve, durationMs));

test('a load that outlasts its timeout is named, and its kind is not waited for again', async () => {
  const loads = new Loads({ nowMs: 0 });
  loads.hold('/poll', lasting(9000), 1000);
  await vi.advanceTimersByTimeAsync(999);
  expect(loads.isBusy).toBe(true);
  await vi.advanceTimersByTimeAsync(1);
  loads.hold('/poll', lasting(9000), 1000);
  expect([loads.isBusy, [...loads.abandoned]]).toEqual([false, ['/poll']]);
});

test.each([
  ['stands still', 0, ['/feed']],
  ['moves', 1, []],
])('an endless chain of quick loads, while time %s', async (_, stepMs, abandoned) => {
  const clock = { nowMs: 0 };
  const loads = new Loads(clock);
  for (let count = 0; count < 30; count++) {
    loads.hold('/feed', lasting(100), 1000);
    await vi.advanceTimersByTimeAsync(100);
    clock.nowMs += stepMs;
  }
  expect([...loads.abandoned]).toEqual(abandoned);
});

test('a load waits for an earlier one, and that wait is not counted against it', async () => {
  const loads = new Loads({ nowMs: 0 });
  const heard = [];
  loads.inOrder('compile', lasting(3000), 9000).then(() => heard.push('compile'));
  loads.inOrder('/poll', lasting(60_000), 1000).then(() => heard.push('/poll'));
  loads.inOrder('/map', Promise.reject(new Error()), 1000).catch(() => heard.push('/map'));
  await vi.advanceTimersByTimeAsync(2999);
  expect([heard, loads.isBusy]).toEqual([[], true]);
  await vi.advanceTimersByTimeAsync(1);
  expect([heard, loads.isBusy]).toEqual([['compile', '/map'], false]);
  expect([...loads.abandoned]).toEqual(['/poll']);
});

test('a load that ends early waits for the moment that loads are postponed until', async () => {
  const loads = new Loads({ nowMs: 0 });
  const heard = [];
  loads.postponeUntil(lasting(500).then(() => heard.push('scripts')));
  loads.inOrder('/a', lasting(10)).then(() => heard.push('file'));
  await vi.advanceTimersByTimeAsync(1000);
  expect(heard).toEqual(['scripts', 'file']);
});
