import type { Pace } from '../clock.ts';
import { realNow, realTimer } from '../real.ts';
import type { Session } from '../session.ts';

/** A worker that is further behind drops frames, as it would on a real display. */
const MOST_CATCH_UP_MS = 100;

/** Runs a worker's timers and frames in real time, on the game's display. */
export async function runInRealTime(session: Session): Promise<never> {
  const { clock } = session;
  const offsetMs = clock.nowMs - realNow();
  const pace: Pace = { nowMs: () => realNow() + offsetMs, onScheduled: () => undefined };
  for (;;) {
    // Between turns, the handlers of messages see the real time.
    clock.pace = pace;
    await new Promise<void>((resolve) => {
      const { dueMs } = clock;
      const cancel = dueMs < Infinity ? realTimer(resolve, Math.ceil(dueMs - pace.nowMs())) : null;
      pace.onScheduled = (): void => {
        cancel?.();
        resolve();
      };
    });
    clock.pace = undefined;
    const untilMs = pace.nowMs();
    clock.nowMs = Math.max(clock.nowMs, untilMs - MOST_CATCH_UP_MS);
    while (await session.takeNext(untilMs));
  }
}
