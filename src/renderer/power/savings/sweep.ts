import type { UsageSample } from '../../../bridge/power.ts';

export const SWEEP_SETTINGS = ['uncapped', 60, 30, 15, 'idle'] as const;
export type SweepSetting = (typeof SWEEP_SETTINGS)[number];

export interface SweepPlan {
  rounds: number;
  /** Uncounted, before the first round: shaders compile and the JIT settles. */
  warmUpMs: number;
  /** Uncounted, after each change of setting. */
  settleMs: number;
  measureMs: number;
}

export const PLANS = {
  // Long enough for CPU time, which Linux counts in steps of 10 ms.
  quick: { rounds: 4, warmUpMs: 4000, settleMs: 500, measureMs: 2500 },
  // Some battery gauges give a new figure only once a minute.
  long: { rounds: 2, warmUpMs: 10_000, settleMs: 20_000, measureMs: 70_000 },
} satisfies Record<string, SweepPlan>;

/** Few gauges change faster than this, and each sample costs CPU of its own. */
const SAMPLE_MS = 1500;

/** What a sweep drives and reads. */
export interface Rig {
  apply(setting: SweepSetting): void;
  sample(): Promise<UsageSample>;
  /** Frames drawn so far. */
  frames(): number;
  /** Rejects to end the sweep early. */
  wait(ms: number): Promise<void>;
}

/** One setting, measured once. */
export interface Run {
  setting: SweepSetting;
  fps: number;
  cpuPercent: number;
  samples: UsageSample[];
}

export function lengthMs({ rounds, warmUpMs, settleMs, measureMs }: SweepPlan): number {
  return warmUpMs + rounds * SWEEP_SETTINGS.length * (settleMs + measureMs);
}

export function settingName(setting: SweepSetting): string {
  if (typeof setting === 'number') return `${setting} FPS cap`;
  return setting === 'idle' ? 'Idle' : 'Uncapped';
}

/** In percent of one core. */
export function cpuPercent(from: UsageSample, to: UsageSample): number {
  return (100 * (to.cpuMs - from.cpuMs)) / (to.timeMs - from.timeMs);
}

/** Measures every setting in every round. Progress is told only between measurements. */
export async function sweep(
  rig: Rig,
  plan: SweepPlan,
  onProgress: (label: string, share: number) => void,
): Promise<Run[]> {
  onProgress('Warming up', 0);
  rig.apply('uncapped');
  await rig.wait(plan.warmUpMs);

  const runs: Run[] = [];
  for (let round = 0; round < plan.rounds; round++) {
    // There and back, so that a machine that is heating up weighs on every setting alike.
    for (const setting of round % 2 ? SWEEP_SETTINGS.toReversed() : SWEEP_SETTINGS) {
      const doneMs = plan.warmUpMs + runs.length * (plan.settleMs + plan.measureMs);
      const label = `Round ${round + 1} of ${plan.rounds}: ${settingName(setting)}`;
      onProgress(label, doneMs / lengthMs(plan));
      runs.push(await measure(rig, setting, plan));
    }
  }
  return runs;
}

async function measure(rig: Rig, setting: SweepSetting, plan: SweepPlan): Promise<Run> {
  rig.apply(setting);
  await rig.wait(plan.settleMs);
  const first = await rig.sample();
  const firstFrames = rig.frames();
  const samples = [first];
  const count = 'watts' in first.draw ? Math.ceil(plan.measureMs / SAMPLE_MS) : 1;
  let last = first;
  while (samples.length <= count) {
    await rig.wait(plan.measureMs / count);
    last = await rig.sample();
    samples.push(last);
  }
  const fps = (1000 * (rig.frames() - firstFrames)) / (last.timeMs - first.timeMs);
  return { setting, fps, cpuPercent: cpuPercent(first, last), samples };
}
