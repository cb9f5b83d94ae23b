import { wrap } from '../../../game/page/patch.ts';
import type { Session } from '../../../game/page/session.ts';
import { pageLock } from '../../../loop/page/frame-source.ts';
import type { Hooks } from '../state/hooks.ts';
import { LoopWatch, type Scheduler } from './loop-watch.ts';
import type { Loops } from './second-loop.ts';

/** A timer with a longer delay does not drive a game's frames. */
const LONGEST_TICK_MS = 50;
const SCHEDULERS: Record<string, Scheduler> = {
  requestAnimationFrame: 'frame',
  webkitRequestAnimationFrame: 'frame',
  setTimeout: 'timeout',
  setInterval: 'interval',
};

/** Follows the game's loops, and answers the question `loops`. */
export function followLoops(session: Session, hooks: Hooks): LoopWatch {
  const watch = new LoopWatch(session.clock);
  for (const [name, scheduler] of Object.entries(SCHEDULERS)) {
    wrap(globalThis, name, (_global, args, proceed) => {
      const [callback, delayMs] = args;
      if (typeof callback === 'function' && !(Number(delayMs) > LONGEST_TICK_MS)) {
        args[0] = watch.request(callback as () => unknown, scheduler);
      }
      return proceed();
    });
  }
  hooks.listeners.push(watch);
  session.afterTurn.push(() => watch.endTurn());
  session.answer('loops', (): Loops => {
    const isLocked = pageLock() !== undefined;
    // A lock runs several steps on one refresh, each from a callback of its own.
    return { doubled: isLocked ? [] : watch.read(), isLocked };
  });
  return watch;
}
