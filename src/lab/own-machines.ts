import { InputError } from '../common/input-error.ts';
import { MAX_OWN_MACHINES } from './limits.ts';
import { type Machine, machineSchema, type Pc } from './machine.ts';

/** Adds a machine at the end of the user's own, under an id that none of them has. */
export function withMachine(own: Pc[], machine: Machine | Pc): Pc[] {
  if (own.length >= MAX_OWN_MACHINES) {
    throw new InputError(
      `There is room for ${MAX_OWN_MACHINES} PCs of your own. Remove one first.`,
    );
  }
  let number = 1;
  while (own.some(({ id }) => id === `own-${number}`)) number++;
  return [...own, { ...machine, id: `own-${number}` }];
}

/** An experiment's machines, under the ids that its lanes use, and then the user's other PCs. */
export function mergeMachines(opened: Pc[], own: Pc[]): Pc[] {
  const known = new Set(virtualPcs(opened).map(fingerprint));
  return virtualPcs(own)
    .filter((pc) => !known.has(fingerprint(pc)))
    .reduce(withMachine, opened);
}

/** Leaves out the recordings. */
export function virtualPcs(machines: Pc[]): Pc[] {
  return machines.filter(({ frameTimesMs }) => !frameTimesMs);
}

/** The schema puts the fields in one order. */
function fingerprint({ id: _id, ...machine }: Pc): string {
  return JSON.stringify(machineSchema.parse(machine));
}
