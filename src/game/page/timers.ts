import type { Clock } from './clock.ts';
import { wrap } from './patch.ts';
import { prototypeOf } from './scope.ts';

/** Idle time does not depend on the rate, so that a loader takes as long at each. */
const IDLE_DELAY_MS = 10;
const IDLE_BUDGET_MS = 16;
/** Work takes no virtual time, so it is each look at the budget that uses it up. */
const IDLE_LOOK_MS = 0.05;

/** A timer that is given no function runs its text, when it is due and in the global scope. */
const evaluate: (code: string) => unknown = Reflect.get(globalThis, 'eval');

interface TaskOptions {
  delay?: number;
  signal?: AbortSignal;
}

/** Puts every way to be called later on `clock`. Frame times count from `originMs`. */
export function replaceTimers(clock: Clock, originMs: number): void {
  const timer =
    (repeats: boolean) =>
    (handler: unknown, delayMs?: unknown, ...args: unknown[]): number => {
      const run = typeof handler === 'function' ? handler : evaluate.bind(null, String(handler));
      // A delay is a 32-bit integer, so `Infinity` is none.
      return clock.setTimer(() => run.apply(globalThis, args), Number(delayMs) | 0, repeats);
    };
  const clear = (id: unknown): void => clock.clearTimer(Number(id));
  const requestFrame = (callback: FrameRequestCallback): number => {
    expectFunction(callback, 'requestAnimationFrame');
    return clock.requestFrame((timeMs) => callback(timeMs - originMs));
  };
  const cancelFrame = (id: number): void => clock.cancelFrame(id);
  const whenIdle = (callback: IdleRequestCallback): number => {
    expectFunction(callback, 'requestIdleCallback');
    return clock.setTimer(() => callback(idleDeadline()), IDLE_DELAY_MS, false);
  };

  const replacements = {
    setTimeout: timer(false),
    setInterval: timer(true),
    clearTimeout: clear,
    clearInterval: clear,
    requestIdleCallback: whenIdle,
    cancelIdleCallback: clear,
    requestAnimationFrame: requestFrame,
    webkitRequestAnimationFrame: requestFrame,
    cancelAnimationFrame: cancelFrame,
    webkitCancelAnimationFrame: cancelFrame,
  };
  for (const [name, replacement] of Object.entries(replacements)) {
    if (name in globalThis) Reflect.set(globalThis, name, replacement);
  }
  replaceScheduler(clock);
  AbortSignal.timeout = (delayMs): AbortSignal => {
    const controller = new AbortController();
    const reason = new DOMException('signal timed out', 'TimeoutError');
    clock.setTask(() => controller.abort(reason), delayMs);
    return controller.signal;
  };
}

function expectFunction(callback: unknown, caller: string): void {
  if (typeof callback !== 'function') throw new TypeError(`${caller} was given no function.`);
}

function idleDeadline(): IdleDeadline {
  let looks = 0;
  return {
    didTimeout: false,
    timeRemaining: () => Math.max(0, IDLE_BUDGET_MS - IDLE_LOOK_MS * looks++),
  };
}

function replaceScheduler(clock: Clock): void {
  const post = (task: () => unknown, { delay, signal }: TaskOptions = {}): Promise<unknown> =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = clock.setTask(() => resolve((async () => task())()), delay);
      signal?.addEventListener('abort', () => {
        clock.clearTimer(id);
        reject(signal.reason);
      });
    });
  const scheduler = prototypeOf('Scheduler');
  wrap<object, Parameters<typeof post>>(scheduler, 'postTask', (_self, args) => post(...args));
  wrap(scheduler, 'yield', () => post(() => undefined));
}
