import type { Cancel, Host } from './host.ts';
import { systemHost } from './system-host.ts';

const TIMER_SCRIPT = 'onmessage = ({ data: [id, ms] }) => setTimeout(() => postMessage(id), ms)';

// Every host shares these, so that a page has one worker however many loops it makes.
const sleepers = new Map<number, () => void>();
let lastId = 0;
/** It is null once one has been refused. */
let worker: Worker | null | undefined;

/**
 * The system's host, but while the page is hidden it sleeps on a worker's timer, which browsers do
 * not slow down. Where a worker is refused, the page's own timer still ends each sleep.
 */
export function workerTimerHost(): Host {
  const system = systemHost();
  const { document } = globalThis;
  return {
    ...system,
    sleep(callback: () => void, delayMs: number): Cancel {
      if (!document?.hidden || delayMs <= 0) return system.sleep(callback, delayMs);
      const id = ++lastId;
      const cancel = (): void => {
        sleepers.delete(id);
        cancelOwnTimer();
      };
      const wake = (): void => {
        cancel();
        callback();
      };
      const cancelOwnTimer = system.sleep(wake, delayMs);
      sleepers.set(id, wake);
      if (worker === undefined) worker = startWorker();
      worker?.postMessage([id, Math.round(delayMs)]);
      return cancel;
    },
  };
}

function startWorker(): Worker | null {
  try {
    const script = new Blob([TIMER_SCRIPT], { type: 'text/javascript' });
    const started = new Worker(URL.createObjectURL(script));
    started.onmessage = ({ data }) => sleepers.get(data)?.();
    return started;
  } catch {
    // A content security policy may forbid it.
    return null;
  }
}
