import { type FileKind, parseFields, readVersioned } from '../common/versioned.ts';
import { type Evidence, evidenceSchema } from '../measure/evidence.ts';
import { fromVersion1 } from '../measure/evidence-v1.ts';

/** A busy game on a large engine leaves about 20 MB. */
export const EVIDENCE_FILE: FileKind = {
  format: 'looplab-evidence',
  version: 2,
  maxBytes: 400_000_000,
  migrations: { 1: fromVersion1 },
};

export function readEvidenceFile(name: string, bytes: Uint8Array): Evidence {
  return parseFields(name, evidenceSchema, readVersioned(name, bytes, [EVIDENCE_FILE]).fields);
}

/** On one line: it is mostly numbers, and nobody reads it. */
export function writeEvidenceFile(evidence: Evidence): string {
  const { format, version } = EVIDENCE_FILE;
  return `${JSON.stringify({ format, version, ...evidence })}\n`;
}
