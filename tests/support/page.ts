import { onTestFinished, vi } from 'vitest';
import { TestClock, type TestClockOptions } from '../../src/loop/index.ts';

/** Makes a test clock the page's globals until the test ends, and counts the browser's callbacks. */
export function stubPage(options: TestClockOptions = {}) {
  const clock = new TestClock(options);
  const page = { clock, callbacks: 0, errors: [] as unknown[] };
  const events = new EventTarget();
  const globals = {
    looplabCap: undefined,
    addEventListener: events.addEventListener.bind(events),
    removeEventListener: events.removeEventListener.bind(events),
    dispatchEvent: events.dispatchEvent.bind(events),
    requestAnimationFrame: (callback) =>
      clock.display.request((timeMs) => {
        page.callbacks++;
        callback(timeMs);
      }),
    cancelAnimationFrame: (handle) => clock.display.cancel(handle),
    setTimeout: (callback, delayMs) => clock.setTimer(callback, Math.floor(delayMs)),
    clearTimeout: (cancel) => cancel?.(),
    performance: { now: () => clock.now() },
    reportError: (error) => page.errors.push(error),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());
  return page;
}

/** An engine's own loop. Gives the timestamps of its frames, as they come. */
export function animate(): number[] {
  const times: number[] = [];
  const frame = (timeMs: number) => {
    requestAnimationFrame(frame);
    times.push(timeMs);
  };
  requestAnimationFrame(frame);
  return times;
}
