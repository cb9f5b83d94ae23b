import { signal } from '@preact/signals';
import { sampleUsage } from '../../../bridge/power.ts';
import { call } from '../../platform/desktop.ts';
import { type Measurement, measure } from '../measurement.ts';
import type { PowerScene } from '../scene.ts';
import { describeSetup } from '../setup.ts';
import { type Savings, summarise } from './summary.ts';
import { PLANS, type Rig, type Run, type SweepPlan, sweep } from './sweep.ts';

export interface SavingsReport extends Savings {
  setup: string;
  plan: SweepPlan;
  runs: Run[];
}

export const planName = signal<keyof typeof PLANS>('quick');

/** The last finished sweep. It outlives the screen. */
export const savings = signal<SavingsReport | undefined>(undefined);

export async function measureSavings(scene: PowerScene): Promise<void> {
  const plan = PLANS[planName.value];
  const runs = await measure(scene, (lent) => sweep(rigOn(lent), plan, lent.report));
  if (runs) savings.value = { setup: describeSetup(), plan, ...summarise(runs), runs };
}

function rigOn({ scene, wait }: Measurement): Rig {
  return {
    apply: (setting) => {
      scene.override.value = setting === 'uncapped' ? Infinity : setting;
    },
    sample: () => call(sampleUsage, undefined),
    frames: () => scene.loop?.frame.count ?? 0,
    wait,
  };
}
