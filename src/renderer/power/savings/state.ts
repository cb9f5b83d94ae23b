import { computed, signal } from '@preact/signals';
import { sampleUsage } from '../../../bridge/power.ts';
import { orderCaps } from '../../../profile/savings/caps.ts';
import { type Costs, summarise } from '../../../profile/savings/costs.ts';
import type { SweepSetting } from '../../../profile/savings/wording.ts';
import { whyCapSlows } from '../../live/slowdown.ts';
import { live } from '../../live/state.ts';
import { call } from '../../platform/desktop.ts';
import { undoable } from '../../undo/history.ts';
import { type Measurement, measure } from '../measurement.ts';
import { swept } from '../results.ts';
import type { PowerScene } from '../scene.ts';
import { powerSettings } from '../settings.ts';
import { describeSetup } from '../setup.ts';
import { PLANS, type SweepTarget, sweep } from './sweep.ts';
import type { Sweep } from './sweep-schema.ts';

export type SavingsReport = Sweep & Costs<SweepSetting>;

export const planName = undoable(signal<keyof typeof PLANS>('quick'));

/** The last finished sweep, with its figures. */
export const savings = computed(
  (): SavingsReport | undefined =>
    swept.value && { ...swept.value, ...summarise(swept.value.runs) },
);

export async function measureSavings(scene: PowerScene): Promise<void> {
  const plan = PLANS[planName.value];
  const caps = powerSettings.value.sweepCaps;
  const runs = await measure(scene, (measurement) =>
    sweep(targetOf(measurement), plan, caps, measurement.report),
  );
  const slowdown = orderCaps(caps)
    .map((capFps) => whyCapSlows(live.value, capFps))
    .find(Boolean);
  if (runs) swept.value = { setup: describeSetup(), slowdown, plan, runs };
}

function targetOf({ scene, wait }: Measurement): SweepTarget {
  return {
    apply: (setting) => {
      scene.override.value = setting === 'uncapped' ? Infinity : setting;
    },
    sample: () => call(sampleUsage, undefined),
    frames: () => scene.loop?.frame.count ?? 0,
    wait,
  };
}
