import { clamp } from '../../../common/clamp.ts';
import {
  MACHINE_RANGES,
  type Machine,
  type MachineNumber,
  machineSchema,
} from '../../../lab/machine.ts';
import type { ComputerSurvey } from './survey-schema.ts';

/** A virtual PC that feels like this computer did. Hitches and heat take longer to see. */
export function toVirtualPc(survey: ComputerSurvey): Machine {
  const { system, scene, refreshHz } = survey;
  const numbers: Partial<Record<MachineNumber, number | undefined>> = {
    cores: survey.cores,
    updateMs: scene.updateMs,
    renderMs: scene.renderMs,
    refreshHz,
    timestampNoiseMs: survey.timestampNoiseMs,
    timerGrainMs: survey.timerGrainMs,
    timerOvershootMs: survey.timerOvershootMs,
    clockGrainMs: survey.clockGrainMs,
  };
  const held = Object.entries(numbers).map(([name, value]) => [
    name,
    value && within(name as MachineNumber, value),
  ]);
  return machineSchema.parse({
    name: 'This computer',
    summary: `Measured on ${system?.cpu ?? 'a browser'}. Costs are those of ${scene.setup}.${scene.warning ? ' It really drew much more slowly than they explain, most likely because of its GPU.' : ''}`,
    sync: system?.launchedWith.vsync === false ? 'off' : 'vsync',
    ...Object.fromEntries(held),
  });
}

function within(name: MachineNumber, value: number): number {
  const [min, max] = MACHINE_RANGES[name];
  return Number(clamp(value, min, max).toFixed(3));
}
