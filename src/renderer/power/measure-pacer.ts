import { mean, median, percentile } from '../../common/statistics.ts';
import { createLoop, type Host, type PacerName, type SettingsChange } from '../../loop/index.ts';

/** Time for the precise pacer to learn its margin, and for the display's clock to lock. */
const WARM_UP_MS = 500;

export interface PacerTimingOptions {
  durationMs: number;
  /** The cap is 60 FPS unless these say otherwise. */
  settings?: SettingsChange;
  signal?: AbortSignal;
}

export interface PacerTiming {
  fps: number;
  /** Between the starts of frames, as the clock read them. */
  intervalsMs: number[];
  /** The distance of an interval from the period that the pacer aims for. */
  medianErrorMs: number;
  p99ErrorMs: number;
  /** How long after it was due each frame started. An early frame's is negative. */
  overshootsMs: number[];
  /** Between the timestamps that frames were given. */
  deltasMs: number[];
  /** Only the `display` pacer knows it, and only while its frames keep to a grid. */
  refreshHz: number | undefined;
}

/** Runs an empty loop on one pacer, and times its frames. Rejects if `signal` aborts. */
export function measurePacer(
  host: Host,
  pacer: PacerName,
  options: PacerTimingOptions,
): Promise<PacerTiming> {
  const { durationMs, settings, signal } = options;
  const due: Due = {};
  const intervalsMs: number[] = [];
  const overshootsMs: number[] = [];
  const deltasMs: number[] = [];
  const fromMs = host.now() + WARM_UP_MS;
  let lastStartMs = -Infinity;

  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const loop = createLoop({
      maxFps: 60,
      ...settings,
      // The display pacer's timers only end its sleeps.
      host: pacer === 'display' && host.display ? host : notingDueTimes(host, due),
      pacer,
      update: () => {},
      onFrame: ({ startMs, timeMs, rawDeltaMs }) => {
        if (lastStartMs >= fromMs) {
          intervalsMs.push(startMs - lastStartMs);
          overshootsMs.push(startMs - (due.timeMs ?? timeMs));
          deltasMs.push(rawDeltaMs);
        }
        lastStartMs = startMs;
        if (startMs >= fromMs + durationMs && intervalsMs.length > 0) finish();
      },
    });
    const finish = (): void => {
      const { targetFps, refreshHz } = loop;
      loop.stop();
      resolve({ ...evenness(intervalsMs, targetFps), overshootsMs, deltasMs, refreshHz });
    };
    signal?.addEventListener('abort', () => {
      loop.stop();
      reject(signal.reason);
    });
    loop.start();
  });
}

/** When the latest wait was meant to end. A frame callback is due at its own timestamp instead. */
interface Due {
  timeMs?: number;
}

function notingDueTimes(host: Host, due: Due): Host {
  const noted =
    (wait: 'sleep' | 'setTimer'): Host['sleep'] =>
    (callback, delayMs) => {
      due.timeMs = host.now() + delayMs;
      return host[wait](callback, delayMs);
    };
  return {
    now: () => host.now(),
    display: host.display,
    sleep: noted('sleep'),
    setTimer: noted('setTimer'),
    spinUntil: (timeMs) => {
      due.timeMs = timeMs;
      host.spinUntil(timeMs);
    },
  };
}

function evenness(
  intervalsMs: number[],
  targetFps: number,
): Pick<PacerTiming, 'fps' | 'intervalsMs' | 'medianErrorMs' | 'p99ErrorMs'> {
  const periodMs = targetFps < Infinity ? 1000 / targetFps : median(intervalsMs);
  const errorsMs = intervalsMs.map((intervalMs) => Math.abs(intervalMs - periodMs));
  return {
    fps: 1000 / mean(intervalsMs),
    intervalsMs,
    medianErrorMs: median(errorsMs),
    p99ErrorMs: percentile(errorsMs, 99),
  };
}
