import { computed, signal } from '@preact/signals';
import type { Capture } from '../../captures/index.ts';
import {
  allMachines,
  type Experiment,
  FIRST_EXPERIMENT,
  type Lane,
  machineOf,
} from '../../lab/experiment.ts';
import { MAX_LANES } from '../../lab/limits.ts';
import type { Pc } from '../../lab/machine.ts';
import { lowEnd } from '../../lab/machines/low-end.ts';
import { stored } from '../platform/settings.ts';
import { undoable } from '../undo/history.ts';
import { fromSaved, pcsSection } from './settings.ts';

export const TABS = ['lanes', 'scoreboard', 'diagnoses', 'charts', 'capture'] as const;
export type ResultsTab = (typeof TABS)[number];
/** What holds for every lane. */
export type Conditions = Omit<Experiment, 'lanes' | 'machines'>;

const { lanes: firstLanes, machines: _none, ...firstConditions } = FIRST_EXPERIMENT;
export const savedPcs = undoable(stored(pcsSection));

/**
 * What the user has set up, which outlives the screen. An undo or another tab may take away a PC
 * that these name, so the screen reads the signals below, where the low-end laptop stands in for it.
 */
export const chosen = {
  conditions: undoable(signal<Conditions>(firstConditions)),
  lanes: undoable(signal<Lane[]>(firstLanes), ({ length }) =>
    length < 1 || length > MAX_LANES ? `There must be from 1 to ${MAX_LANES} lanes.` : undefined,
  ),
  laneIndex: undoable(signal(0)),
  focusId: undoable(signal(lowEnd.id)),
  tab: undoable(signal<ResultsTab>('lanes')),
  /** Captures that are in use as PCs. */
  recordings: undoable(signal<Pc[]>([])),
  capture: undoable(signal<Capture | undefined>(undefined)),
};

export const ownPcs = computed(() => [...fromSaved(savedPcs.value), ...chosen.recordings.value]);
export const machines = computed(() => allMachines({ machines: ownPcs.value }));
const exists = (id: string): boolean => machines.value.some((pc) => pc.id === id);

/** All of the experiment but its lanes, so that changing a lane leaves the scoreboard alone. */
export const setting = computed((): Omit<Experiment, 'lanes'> => {
  const { costs, ...rest } = chosen.conditions.value;
  const isLost = costs.measuredOn !== undefined && !exists(costs.measuredOn);
  const measuredOn = isLost ? undefined : costs.measuredOn;
  return { ...rest, costs: { ...costs, measuredOn }, machines: ownPcs.value };
});
export const lanes = computed(() =>
  chosen.lanes.value.map((one) => (exists(one.machine) ? one : { ...one, machine: lowEnd.id })),
);
export const experiment = computed((): Experiment => ({ ...setting.value, lanes: lanes.value }));

/** The lane that the sidebar edits. */
export const laneIndex = computed(() => Math.min(chosen.laneIndex.value, lanes.value.length - 1));
export const lane = computed(() => lanes.value[laneIndex.value] as Lane);
/** The machine that advice is given for. */
export const focus = computed(
  (): Pc =>
    exists(chosen.focusId.value) ? machineOf(setting.value, chosen.focusId.value) : lowEnd,
);
export const tab = computed(() =>
  chosen.tab.value === 'capture' && !chosen.capture.value ? 'lanes' : chosen.tab.value,
);
