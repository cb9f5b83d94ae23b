import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import {
  chooseStream,
  describeSkipped,
  looksLikeCapture,
  MAX_CAPTURE_BYTES,
  readCapture,
} from '../../captures/index.ts';
import { InputError } from '../../common/input-error.ts';
import { checkSize } from '../../common/sizes.ts';
import { allMachines, type Experiment } from '../../lab/experiment.ts';
import { readMachine } from '../../lab/files/machine-file.ts';
import { MAX_MACHINE_BYTES } from '../../lab/limits.ts';
import type { Pc } from '../../lab/machine.ts';
import { MACHINES } from '../../lab/machines/index.ts';
import { withDistinctNames } from '../../lab/own-machines.ts';
import { pcFromCapture } from '../../lab/recorded.ts';
import type { CaptureOptions } from '../capture/options.ts';
import { printable } from '../output.ts';
import { readUserFileChunks, sizeOfUserFile } from '../read-file.ts';

/** Reads each name that is not yet a machine of the experiment as a file. Its id is its path. */
export function withMachines(
  experiment: Experiment,
  names: readonly string[],
  choice: CaptureOptions,
): Experiment {
  const known = new Set([...MACHINES, ...experiment.machines].map(({ id }) => id));
  const paths = [...new Set(names)].filter((name) => !known.has(name));
  const added = paths.map((path) => readPc(path, choice));
  const own = [...experiment.machines, ...added];
  const presets = allMachines({ machines: own }).filter(
    (pc) => names.includes(pc.id) && !own.includes(pc),
  );
  return { ...experiment, machines: withDistinctNames(own, presets) };
}

export function readPc(path: string, choice: CaptureOptions): Pc {
  if (!existsSync(path) && !basename(path).includes('.')) {
    const ids = MACHINES.map(({ id }) => id).join(', ');
    throw new InputError(`There is no machine or file called "${path}". The presets are ${ids}.`);
  }
  // The file is read only once, so that it may be a pipe.
  const rest = readUserFileChunks(path, MAX_CAPTURE_BYTES);
  const first = rest.next().value ?? new Uint8Array();
  function* chunks(): Generator<Uint8Array, void> {
    yield first;
    yield* rest;
  }
  if (!looksLikeCapture(first)) return { ...readMachine(path, joined(path, chunks())), id: path };

  const capture = readCapture(path, chunks(), sizeOfUserFile(path), choice.unit);
  const stream = chooseStream(capture, choice);
  const pc = pcFromCapture(path, capture, stream);
  const notes = [
    `Replaying ${stream.label}: ${pc.summary}`,
    ...stream.warnings.map((warning) => `Warning: ${warning}`),
    ...capture.skipped.map(describeSkipped),
  ];
  for (const note of notes) console.error(printable(note));
  return pc;
}

function joined(path: string, chunks: Iterable<Uint8Array>): Uint8Array {
  let bytes = Buffer.alloc(0);
  for (const chunk of chunks) {
    bytes = Buffer.concat([bytes, chunk]);
    checkSize(path, bytes.length, MAX_MACHINE_BYTES);
  }
  return bytes;
}
