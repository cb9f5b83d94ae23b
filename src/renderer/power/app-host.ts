import { type Host, systemHost } from '../../loop/index.ts';
import { hidden } from './machine.ts';
import { mainClock } from './timeline.ts';

/**
 * The system's host, which also knows when the window is minimised or the screen locked, and can
 * sleep in the main process. The `main` pacer is the `eco` pacer with `sleepInMain` true.
 * In a browser there is no main process, and it sleeps as the system's host does.
 */
export function appHost(sleepInMain: () => boolean): Host {
  const system = systemHost();
  return {
    ...system,
    sleep: (callback, delayMs) => {
      // A hidden page's own timers wake once a second, but its messages are never held back.
      const inMain = hidden.peek() || (delayMs > 0 && sleepInMain());
      const cancel = inMain ? mainClock?.sleep(callback, delayMs) : undefined;
      return cancel ?? system.sleep(callback, delayMs);
    },
    watchHidden: (listener) => hidden.subscribe(listener),
  };
}
