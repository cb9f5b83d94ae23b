import { computed } from '@preact/signals';
import {
  type CheckRequest,
  type ProfileRequest,
  runCheck,
  runProfile,
  runSavings,
  type SavingsRequest,
} from '../../bridge/your-game.ts';
import { lineFromVersion1, resultFromVersion1 } from '../../check/result-v1.ts';
import type { Project } from '../../game/project/schema.ts';
import { DEFAULT_CAPS } from '../../profile/savings/options.ts';
import { chosenMachines } from './pcs/choice.ts';
import { chosenOwnPcs } from './setup/own-pcs.ts';
import { scenario, scenarios } from './setup/scenarios.ts';
import { choices, project } from './setup/state.ts';
import { Study } from './study.ts';

export const caps = computed(() =>
  project.value.caps?.length ? project.value.caps : DEFAULT_CAPS,
);

export const timing = new Study({
  name: 'timing',
  title: 'Timing',
  call: runCheck,
  request: (): CheckRequest => ({ project: { ...toRun(), scenarios: scenarios.value } }),
  fromVersion1: (checked) => checked.map(resultFromVersion1),
});

export const pcs = new Study({
  name: 'pcs',
  title: 'PCs',
  call: runProfile,
  request: (): ProfileRequest => ({
    project: { ...toRun(), machines: chosenMachines.value },
    ownPcs: chosenOwnPcs.value,
    maxFps: choices.value.maxFps,
  }),
});

export const battery = new Study({
  name: 'battery',
  title: 'Battery',
  call: runSavings,
  request: (): SavingsRequest => ({
    project: {
      ...toRun(),
      caps: caps.value,
      // An accepted line stands in the way of no cap, whatever the reason.
      accept: project.value.accept?.map((entry) => ({ ...entry, reason: 'Any' })),
    },
    rounds: choices.value.rounds,
  }),
  fromVersion1: (old) => ({ ...old, lines: old.lines.map(lineFromVersion1) }),
});

export const STUDIES = [timing, pcs, battery];

export async function refreshStudies(): Promise<void> {
  await Promise.all(STUDIES.map((study) => study.refresh()));
}

/** The fields that every view's run depends on, with the chosen scenario. */
function toRun(): Project {
  const { game, root, allowNetwork, allowHosts, serve, seconds, timeout, probes, ignore } =
    project.value;
  const options = { root, allowNetwork, allowHosts, serve, seconds, timeout, probes, ignore };
  return { game, ...options, scenarios: [scenario.value] };
}
