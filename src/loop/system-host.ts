import type { Cancel, Display, Host } from './host.ts';

type Wait = Host['sleep'];

/**
 * `requestAnimationFrame`, as `capFrames` marks it. A page may hold two copies of the library, the
 * game's and one that `savePower` put there, and both must find the same cap.
 */
export interface Capped<Gate = Required<Pick<Display, 'meet'>> & { periodMs: number }> {
  (callback: FrameRequestCallback): number;
  looplab?: Gate;
}

/** Any browser but Chromium. Firefox starts its callbacks afresh after a gap, and WebKit may. */
export const NOT_CHROMIUM = /Gecko(?!.*Chrome)/;

/** The host of a page, a worker or Node, made from the globals as they are now. */
export function systemHost(): Host {
  const {
    performance,
    document,
    navigator,
    setTimeout,
    clearTimeout,
    requestAnimationFrame,
    cancelAnimationFrame,
    crossOriginIsolated,
  } = globalThis;
  const now = performance.now.bind(performance);

  const setTimer: Wait = (callback, delayMs) => {
    const handle = setTimeout(callback, delayMs);
    return () => clearTimeout(handle);
  };
  // Only browsers define `crossOriginIsolated`, and only they slow a chain of zero timers down.
  const nextTask = crossOriginIsolated === undefined ? setTimer : messageTask();
  const fineTimer = crossOriginIsolated && 'waitAsync' in Atomics ? atomicTimer() : undefined;

  return {
    now,
    display: requestAnimationFrame && {
      request: (callback) => requestAnimationFrame(callback),
      cancel: (handle) => cancelAnimationFrame?.(handle),
      meet: (loop) => (requestAnimationFrame as Capped).looplab?.meet(loop),
      restarts: NOT_CHROMIUM.test(navigator?.userAgent),
    },
    setTimer,
    sleep(callback: () => void, delayMs: number): Cancel {
      if (delayMs <= 0) return nextTask(callback, 0);
      // Timers cut the fraction off, so rounding halves their error.
      return fineTimer?.(callback, delayMs) ?? setTimer(callback, Math.round(delayMs));
    },
    spinUntil(timeMs: number): void {
      while (now() < timeMs);
    },
    watchHidden(listener: (hidden: boolean) => void): Cancel {
      const report = (): void => listener(!!document?.hidden);
      document?.addEventListener?.('visibilitychange', report);
      report();
      return () => document?.removeEventListener?.('visibilitychange', report);
    },
  };
}

/** A wait that nobody notifies is a timer that takes fractions of a millisecond. */
function atomicTimer(): Wait {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  return cancellable((wake, delayMs) => {
    Promise.resolve(Atomics.waitAsync(cell, 0, 0, delayMs).value).then(wake);
  });
}

// Every host shares these, because a channel that has a listener is never collected.
const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** A message is a task like any other, so the page paints and takes input between two of them. */
function messageTask(): Wait {
  return cancellable((wake) => {
    if (!channel) {
      channel = new MessageChannel();
      channel.port1.onmessage = () => waiting.shift()?.();
    }
    waiting.push(wake);
    channel.port2.postMessage(0);
  });
}

function cancellable(begin: (wake: () => void, delayMs: number) => void): Wait {
  return (callback, delayMs) => {
    let wanted = true;
    begin(() => wanted && callback(), delayMs);
    return () => {
      wanted = false;
    };
  };
}
