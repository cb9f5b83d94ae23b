import type { Draw } from '../../adapters/electron/machine-state.ts';

// How settings are compared, for a user's game and for the app's own scenes alike.

/** Few gauges change faster than this, and each sample costs CPU of its own. */
const SAMPLE_MS = 1500;

export interface UsageSample {
  timeMs: number;
  /** CPU time used so far by the processes that are being measured. */
  cpuMs: number;
  draw: Draw;
}

/** What a measurement reads. */
export interface Meter {
  sample(): Promise<UsageSample>;
  /** Frames drawn so far. */
  frames(): number | Promise<number>;
  /** Rejects to end the measurement early. */
  wait(ms: number): Promise<void>;
}

export interface Usage {
  fps: number;
  cpuPercent: number;
  samples: UsageSample[];
}

/** One setting, measured once. */
export interface SettingRun<Setting> extends Usage {
  setting: Setting;
}

/** There and back, so that a machine that is heating up weighs on every setting alike. */
export function interleave<Setting>(
  settings: readonly Setting[],
  rounds: number,
): { round: number; setting: Setting }[] {
  return Array.from({ length: rounds }, (_, index) =>
    (index % 2 ? settings.toReversed() : settings).map((setting) => ({
      round: index + 1,
      setting,
    })),
  ).flat();
}

/** In percent of one core. */
export function cpuPercent(from: UsageSample, to: UsageSample): number {
  return (100 * (to.cpuMs - from.cpuMs)) / (to.timeMs - from.timeMs);
}

export async function readFor(meter: Meter, durationMs: number): Promise<Usage> {
  // A busy page answers late. A sample straight after each answer spans the same time as they do.
  const firstFrames = await meter.frames();
  const first = await meter.sample();
  const count = 'watts' in first.draw ? Math.ceil(durationMs / SAMPLE_MS) : 1;
  const between: UsageSample[] = [];
  await meter.wait(durationMs / count);
  while (between.length < count - 1) {
    between.push(await meter.sample());
    await meter.wait(durationMs / count);
  }
  const frames = (await meter.frames()) - firstFrames;
  const last = await meter.sample();
  return {
    fps: (1000 * frames) / (last.timeMs - first.timeMs),
    cpuPercent: cpuPercent(first, last),
    samples: [first, ...between, last],
  };
}
