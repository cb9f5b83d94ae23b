import { z } from 'zod';
import { section } from '../../bridge/settings.ts';
import { machineSchema, type Pc } from '../../lab/machine.ts';
import { findMachine, MACHINES } from '../../lab/machines/index.ts';
import { withDistinctNames } from '../../lab/own-machines.ts';

/** The user's own virtual PCs. Each is under its id, so that a faulty one spares the others. */
export const pcsSection = section('pcs', z.record(z.string(), machineSchema));

type SavedPcs = typeof pcsSection.defaults;

/** Older settings may repeat a name, or use an id or a name that has since become a preset's. */
export function fromSaved(saved: SavedPcs): Pc[] {
  const machines = Object.entries(saved).map(([id, machine]) => ({ ...machine, id: idInUse(id) }));
  return withDistinctNames(machines, MACHINES);
}

/** The key that a PC of `fromSaved` is saved under. */
export function savedIdOf(id: string, saved: SavedPcs): string {
  return Object.keys(saved).find((savedId) => idInUse(savedId) === id) ?? id;
}

function idInUse(savedId: string): string {
  return findMachine(savedId) ? `own-${savedId}` : savedId;
}
