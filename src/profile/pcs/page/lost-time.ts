import { realNow } from '../../../game/page/real.ts';
import { IS_WINDOW } from '../../../game/page/scope.ts';
import type { Session } from '../../../game/page/session.ts';
import type { LiveStopwatch } from '../../page/stopwatch.ts';
import { ASK_CPU_TIME, PROCESS_TIME_GRAIN_MS, TELL_CPU_TIME } from '../cpu-time-names.ts';

/** An answer takes about this long itself, so less time than this is not worth asking about. */
const LEAST_MS = IS_WINDOW ? 0.7 : 2 * PROCESS_TIME_GRAIN_MS;
const GRAIN_MS = IS_WINDOW ? 0 : PROCESS_TIME_GRAIN_MS;

/**
 * Holds the time of each task to the processor time that its thread got, which leaves out what other
 * programs took. It asks before a task too, so that earlier work is not taken for this one's.
 */
export function leaveOutLostTime(session: Session, stopwatch: LiveStopwatch): void {
  let onAnswer = (_cpuMs: number): void => undefined;
  let lastCpuMs = 0;
  let answeredAtMs = -Infinity;
  Object.defineProperty(globalThis, TELL_CPU_TIME, { value: (cpuMs: number) => onAnswer(cpuMs) });

  const limit = async (): Promise<void> => {
    const ask: ((payload: string) => void) | undefined = Reflect.get(globalThis, ASK_CPU_TIME);
    if (!ask || realNow() - answeredAtMs < LEAST_MS) return;
    const cpuMs = await new Promise<number>((resolve) => {
      onAnswer = resolve;
      ask('');
    });
    answeredAtMs = realNow();
    if (!(cpuMs > 0)) return;
    stopwatch.limit(Math.max(0, cpuMs - lastCpuMs) + GRAIN_MS);
    lastCpuMs = cpuMs;
  };
  const { perform } = session;
  session.perform = async (task): Promise<void> => {
    await limit();
    await perform(task);
    await limit();
  };
}
