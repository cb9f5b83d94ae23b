import { wrap } from '../../../game/page/patch.ts';
import type { Session } from '../../../game/page/session.ts';
import { GLS } from '../../../measure/instruments/drawn/scope.ts';
import type { LiveStopwatch } from '../../page/stopwatch.ts';

const INPUT_EVENTS = [
  ...['keydown', 'keypress', 'keyup', 'click', 'wheel'],
  ...['down', 'move', 'up'].flatMap((what) => [`pointer${what}`, `mouse${what}`]),
  ...['touchstart', 'touchmove', 'touchend'],
];
/** In these the thread only waits for the GPU or its driver, which no processor score speaks for. */
const GPU_WAITS = [
  'checkFramebufferStatus',
  'finish',
  'getBufferSubData',
  'getError',
  'getProgramInfoLog',
  'getProgramParameter',
  'getShaderInfoLog',
  'getShaderParameter',
  'readPixels',
];

// A browser runs all that is left of a listener's promises before it calls the next listener. So
// the second of two sees the true end of a task, with no other task in between.
let current: { run(): void; end(): void } | undefined;
const { port1, port2 } = new MessageChannel();
const postTask = port2.postMessage.bind(port2);
port1.addEventListener('message', function runTimedTask(): void {
  current?.run();
});
port1.addEventListener('message', () => current?.end());
port1.start();

/** Runs `stopwatch` during each of the game's frame callbacks, timers and messages. */
export function timeTasks(session: Session, stopwatch: LiveStopwatch): void {
  session.stopwatch = stopwatch;
  session.perform = (task): Promise<void> =>
    new Promise((resolve) => {
      current = {
        run: (): void => {
          stopwatch.start();
          task();
        },
        end: (): void => {
          stopwatch.stop();
          resolve();
        },
      };
      postTask(undefined);
    });
}

/** Adds the time of the game's listeners to its next turn, unless they stop the event on its way. */
export function timeInput(stopwatch: LiveStopwatch, now: () => number): void {
  const begin = (event: Event): void => {
    // One that the game makes up is part of a task.
    if (!event.isTrusted) return;
    const startMs = now();
    const end = (ended: Event): void => {
      if (ended === event) stopwatch.add(now() - startMs);
    };
    addEventListener(event.type, end, { once: true, passive: true });
  };
  for (const type of INPUT_EVENTS) addEventListener(type, begin, { capture: true, passive: true });
}

export function leaveOutGpuWaits(session: Session): void {
  for (const gl of GLS) {
    for (const name of GPU_WAITS) {
      wrap(gl, name, (_self, _args, proceed) => {
        session.stopwatch?.pause();
        try {
          return proceed();
        } finally {
          session.stopwatch?.resume();
        }
      });
    }
  }
}
