import type { Project } from '../../game/project/schema.ts';
import type { Pc } from '../../lab/machine.ts';
import { findMachine, MACHINES } from '../../lab/machines/index.ts';
import type { CaptureOptions } from '../capture/options.ts';
import { readPc } from '../lab/machines.ts';

/** The PCs that a project names, or else the presets, and then those that it describes itself. */
export function pcsOfProject(
  { machines, ownMachines = [] }: Project,
  choice: CaptureOptions,
): Pc[] {
  const named = machines
    ? [...new Set(machines)].map((name) => findMachine(name) ?? readPc(name, choice))
    : MACHINES;
  return [...named, ...ownMachines.map((machine) => ({ ...machine, id: machine.name }))];
}
