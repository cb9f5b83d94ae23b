import { InputError } from '../common/input-error.ts';
import type { Experiment } from './experiment.ts';
import { MAX_OWN_MACHINES } from './limits.ts';
import {
  MACHINE_RANGES,
  MAX_NAME_LENGTH,
  type Machine,
  machineSchema,
  type Pc,
} from './machine.ts';
import { MACHINES } from './machines/index.ts';

/** What tells apart machines that were given one name. */
const NUMBER = / \(\d+\)$/;

/** The machine, under an id and a name that no preset has, nor any of the user's own. */
export function asOwn(machine: Machine | Pc, own: readonly Pc[]): Pc {
  if (own.length >= MAX_OWN_MACHINES) {
    throw new InputError(
      `There is room for ${MAX_OWN_MACHINES} PCs of your own. Remove one first.`,
    );
  }
  const prefix = 'frameTimesMs' in machine ? 'recorded' : 'own';
  // Never that of a removed PC, which a lane, Live or Your game may still name.
  const id = `${prefix}-${crypto.randomUUID().slice(0, 8)}`;
  const name = freeName(machine.name, [...MACHINES, ...own]);
  return { ...machine, id, name };
}

/** The PC with a faster or a slower processor, on which its workload costs less or more. */
export function withScore(pc: Pc, processorScore: number | undefined): Pc {
  const scale = processorScore && pc.processorScore ? pc.processorScore / processorScore : 1;
  const scaled = (name: 'updateMs' | 'renderMs'): number =>
    Math.min(Number((pc[name] * scale).toPrecision(4)), MACHINE_RANGES[name][1]);
  return { ...pc, processorScore, updateMs: scaled('updateMs'), renderMs: scaled('renderMs') };
}

/** The name, or "Netbook (2)" if one of the `others` has it. */
export function freeName(name: string, others: readonly Pc[]): string {
  let free = name;
  for (let number = 2; others.some((other) => other.name === free); number++) {
    const suffix = ` (${number})`;
    free = name.replace(NUMBER, '').slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
  }
  return free;
}

/** Numbers each machine whose name an earlier one has, or one of the `others`. */
export function withDistinctNames(machines: readonly Pc[], others: readonly Pc[]): Pc[] {
  const named: Pc[] = [];
  for (const pc of machines) named.push({ ...pc, name: freeName(pc.name, [...others, ...named]) });
  return named;
}

/**
 * An opened experiment, with its machines added to the user's own unless they are there already.
 * The user's keep their ids, which other screens hold on to, and the lanes follow the others'.
 */
export function joinOwn(opened: Experiment, own: readonly Pc[]): Experiment {
  const machines = [...own];
  const ids = new Map<string, string>();
  for (const pc of opened.machines) {
    const twin = findTwin(pc, machines);
    const kept = twin ?? asOwn(pc, machines);
    if (!twin) machines.push(kept);
    ids.set(pc.id, kept.id);
  }
  const { lanes, costs } = opened;
  const measuredOn = costs.measuredOn && (ids.get(costs.measuredOn) ?? costs.measuredOn);
  return {
    ...opened,
    machines,
    lanes: lanes.map((lane) => ({ ...lane, machine: ids.get(lane.machine) ?? lane.machine })),
    costs: { ...costs, measuredOn },
  };
}

/** The one of `own` that is this very machine, whatever number its name was given. */
export function findTwin(machine: Machine | Pc, own: readonly Pc[]): Pc | undefined {
  const wanted = fingerprint(machine);
  const timesMs = 'frameTimesMs' in machine ? machine.frameTimesMs : undefined;
  return own.find(
    (pc) =>
      fingerprint(pc) === wanted &&
      pc.frameTimesMs?.length === timesMs?.length &&
      (pc.frameTimesMs?.every((ms, frame) => ms === timesMs?.[frame]) ?? true),
  );
}

/** Leaves out the recordings. */
export function virtualPcs(machines: readonly Pc[]): Pc[] {
  return machines.filter(({ frameTimesMs }) => !frameTimesMs);
}

function fingerprint(machine: Machine): string {
  const plain = { ...machine, name: machine.name.replace(NUMBER, '') };
  return JSON.stringify(machineSchema.keyof().options.map((field) => plain[field]));
}
