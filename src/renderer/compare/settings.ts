import { z } from 'zod';
import { section } from '../../bridge/settings.ts';
import { machineSchema, type Pc } from '../../lab/machine.ts';
import { virtualPcs } from '../../lab/own-machines.ts';

/** The user's own virtual PCs. Each is under its id, so that a faulty one spares the others. */
export const pcsSection = section('pcs', z.record(z.string(), machineSchema));

type SavedPcs = typeof pcsSection.defaults;

export function toSaved(machines: Pc[]): SavedPcs {
  return Object.fromEntries(virtualPcs(machines).map(({ id, ...machine }) => [id, machine]));
}

export function fromSaved(saved: SavedPcs): Pc[] {
  return Object.entries(saved).map(([id, machine]) => ({ ...machine, id }));
}
