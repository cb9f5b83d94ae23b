import {
  type Fields,
  type FileKind,
  parseFields,
  readVersioned,
  writeVersioned,
} from '../../common/versioned.ts';
import { MAX_MACHINE_BYTES } from '../limits.ts';
import { MAX_NAME_LENGTH, type Machine, machineSchema } from '../machine.ts';
import { baseName } from '../recorded.ts';

export const MACHINE_FILE: FileKind = {
  format: 'looplab-machine',
  version: 1,
  maxBytes: MAX_MACHINE_BYTES,
};

export function readMachine(fileName: string, bytes: Uint8Array): Machine {
  return parseMachine(fileName, readVersioned(fileName, bytes, [MACHINE_FILE]).fields);
}

/** A machine that has no name takes its file's. */
export function parseMachine(fileName: string, fields: Fields): Machine {
  const name = baseName(fileName).slice(0, MAX_NAME_LENGTH);
  return parseFields(fileName, machineSchema, { name, ...fields });
}

export function writeMachine({ id: _id, ...machine }: Machine & { id?: string }): string {
  return writeVersioned(MACHINE_FILE, machine);
}
