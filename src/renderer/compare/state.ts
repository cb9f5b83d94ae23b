import { batch, computed, signal } from '@preact/signals';
import type { Capture } from '../../captures/index.ts';
import {
  allMachines,
  crossLanes,
  type Experiment,
  FIRST_EXPERIMENT,
  type Lane,
  machineOf,
} from '../../lab/experiment.ts';
import { MAX_LANES } from '../../lab/limits.ts';
import type { Machine, Pc } from '../../lab/machine.ts';
import { mergeMachines, withMachine } from '../../lab/own-machines.ts';
import { stored } from '../platform/settings.ts';
import { fromSaved, pcsSection, toSaved } from './settings.ts';
import { Study } from './study.ts';

export type Tab = 'lanes' | 'scoreboard' | 'diagnoses' | 'charts' | 'capture';

const savedPcs = stored(pcsSection);

// The screen is unmounted while another is shown, so what the user has set up lives here.
const { lanes: firstLanes, ...firstSetting } = FIRST_EXPERIMENT;
/** All of the experiment but its lanes, so that changing a lane leaves the scoreboard alone. */
export const setting = signal<Omit<Experiment, 'lanes'>>({
  ...firstSetting,
  machines: fromSaved(savedPcs.peek()),
});
export const lanes = signal<Lane[]>(firstLanes);
export const experiment = computed((): Experiment => ({ ...setting.value, lanes: lanes.value }));
export const machines = computed(() => allMachines(setting.value));

/** The lane that the sidebar edits. */
export const laneIndex = signal(0);
export const lane = computed(() => (lanes.value[laneIndex.value] ?? lanes.value[0]) as Lane);
/** The machine that advice is given for. */
export const focusId = signal('low-end');
export const focus = computed(() => machineOf(setting.value, focusId.value));
export const tab = signal<Tab>('lanes');
export const capture = signal<Capture | undefined>(undefined);
/** The name of the file that is being read. */
export const reading = signal<string | undefined>(undefined);

export const laneStudy = computed(() => new Study(experiment.value, { withTimelines: true }));
export const scoreboardStudy = computed(() => {
  const everyLane = crossLanes(machines.value.map(({ id }) => id));
  return new Study({ ...setting.value, lanes: everyLane }, { withTimelines: false });
});

export function changeSetting(change: Partial<Omit<Experiment, 'lanes'>>): void {
  setting.value = { ...setting.peek(), ...change };
  if (change.machines) savedPcs.value = toSaved(change.machines);
}

export function changeLane(change: Partial<Lane>): void {
  lanes.value = lanes.peek().with(laneIndex.peek(), { ...lane.peek(), ...change });
}

export function showLanes(shown: Lane[], selected: number = 0): void {
  batch(() => {
    lanes.value = shown.slice(0, MAX_LANES);
    laneIndex.value = Math.min(selected, lanes.peek().length - 1);
  });
}

export function loadExperiment({ lanes: saved, ...rest }: Experiment): void {
  const own = mergeMachines(rest.machines, setting.peek().machines);
  batch(() => {
    setting.value = rest;
    changeSetting({ machines: own });
    showLanes(saved);
    focusId.value = lane.peek().machine;
    tab.value = 'lanes';
  });
}

/** Adds one of the user's own machines, and shows every model on it. */
export function addMachine(machine: Machine | Pc): void {
  const own = withMachine(setting.peek().machines, machine);
  const { id } = own.at(-1) as Pc;
  batch(() => {
    changeSetting({ machines: own });
    focusId.value = id;
    showLanes(crossLanes([id]));
    tab.value = 'lanes';
  });
}

export function replaceMachine(changed: Pc): void {
  const own = setting.peek().machines;
  changeSetting({
    machines: own.map((machine) => (machine.id === changed.id ? changed : machine)),
  });
}

/** Whatever used it moves to the first preset. */
export function removeMachine(id: string): void {
  const { machines: own, costs } = setting.peek();
  const fallback = (machines.peek()[0] as Pc).id;
  batch(() => {
    focusId.value = fallback;
    lanes.value = lanes
      .peek()
      .map((old) => (old.machine === id ? { ...old, machine: fallback } : old));
    changeSetting({
      machines: own.filter((machine) => machine.id !== id),
      costs: costs.measuredOn === id ? { ...costs, measuredOn: undefined } : costs,
    });
  });
}
