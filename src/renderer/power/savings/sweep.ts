import { orderCaps } from '../../../profile/savings/caps.ts';
import {
  interleave,
  type Meter,
  readFor,
  type SettingRun,
} from '../../../profile/savings/rounds.ts';
import { type SweepSetting, settingName } from '../../../profile/savings/wording.ts';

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

/** What a sweep drives and reads. */
export interface SweepTarget extends Meter {
  apply(setting: SweepSetting): void;
}

function settingsFor(caps: readonly number[]): SweepSetting[] {
  return ['uncapped', ...orderCaps(caps), 'idle'];
}

export function lengthMs(plan: SweepPlan, caps: readonly number[]): number {
  return plan.warmUpMs + plan.rounds * settingsFor(caps).length * (plan.settleMs + plan.measureMs);
}

/** Measures every setting in every round. Progress is told only between measurements. */
export async function sweep(
  target: SweepTarget,
  plan: SweepPlan,
  caps: readonly number[],
  onProgress: (label: string, share: number) => void,
): Promise<SettingRun<SweepSetting>[]> {
  onProgress('Warming up', 0);
  target.apply('uncapped');
  await target.wait(plan.warmUpMs);

  const runs: SettingRun<SweepSetting>[] = [];
  for (const { round, setting } of interleave(settingsFor(caps), plan.rounds)) {
    const doneMs = plan.warmUpMs + runs.length * (plan.settleMs + plan.measureMs);
    const label = `Round ${round} of ${plan.rounds}: ${settingName(setting)}`;
    onProgress(label, doneMs / lengthMs(plan, caps));
    target.apply(setting);
    await target.wait(plan.settleMs);
    runs.push({ setting, ...(await readFor(target, plan.measureMs)) });
  }
  return runs;
}
