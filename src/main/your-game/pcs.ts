import { basename } from 'node:path';
import {
  chooseStream,
  describeSkipped,
  looksLikeCapture,
  MAX_CAPTURE_BYTES,
  readCapture,
} from '../../captures/index.ts';
import { readPlainFile } from '../../game/project/setup.ts';
import { readMachine } from '../../lab/files/machine-file.ts';
import type { Pc } from '../../lab/machine.ts';
import { findMachine } from '../../lab/machines/index.ts';
import { pcFromCapture } from '../../lab/recorded.ts';

interface NamedPcs {
  pcs: Pc[];
  /** What was uncertain or left out in their captures. */
  warnings: string[];
}

/** A project's PCs: presets, machine files and captures. Each has its name there as its id. */
export async function readPcs(names: readonly string[]): Promise<NamedPcs> {
  const named: NamedPcs = { pcs: [], warnings: [] };
  for (const name of new Set(names)) {
    named.pcs.push(findMachine(name) ?? (await readPc(name, named.warnings)));
  }
  return named;
}

async function readPc(path: string, warnings: string[]): Promise<Pc> {
  const bytes = await readPlainFile(path, MAX_CAPTURE_BYTES);
  if (!looksLikeCapture(bytes)) return { ...readMachine(path, bytes), id: path };
  const capture = readCapture(path, [bytes], bytes.length);
  const stream = chooseStream(capture, {});
  const remarks = [...stream.warnings, ...capture.skipped.map(describeSkipped)];
  warnings.push(...remarks.map((remark) => `${basename(path)}: ${remark}`));
  return pcFromCapture(path, capture, stream);
}
