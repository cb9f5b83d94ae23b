// Runs first in a page, and gives it frames and timers that move only when a test says so.
import { TestClock } from '../../src/loop/index.ts';

const clock = new TestClock({ refreshHz: Number(new URLSearchParams(location.search).get('hz')) });
const timers: (() => void)[] = [];

Object.assign(globalThis, {
  clock,
  requestAnimationFrame: clock.display?.request,
  cancelAnimationFrame: clock.display?.cancel,
  setTimeout: (callback: () => void, delayMs = 0) => timers.push(clock.setTimer(callback, delayMs)),
  clearTimeout: (handle: number) => timers[handle - 1]?.(),
});
performance.now = () => clock.now();
