import { isDeepStrictEqual } from 'node:util';
import { EVIDENCE_FILE, readEvidenceFile } from '../../check/evidence-file.ts';
import { InputError } from '../../common/input-error.ts';
import { findBaseline } from '../../measure/baseline.ts';
import type { Evidence } from '../../measure/evidence.ts';
import type { Setup } from '../game/setup.ts';
import { readUserFile } from '../read-file.ts';

/** Reads the evidence that `--baseline` names, and refuses one that cannot be compared. */
export function readBaseline(file: string, { scenarios: [scenario] }: Setup): Evidence {
  const evidence = readEvidenceFile(file, readUserFile(file, EVIDENCE_FILE.maxBytes));
  const { base } = findBaseline(evidence);
  if (!base || base.stopped) {
    throw new InputError(
      `${file} holds no finished run at 60 Hz, so there is nothing to compare with.`,
    );
  }
  const { input, seconds = evidence.seconds } = scenario ?? {};
  const isOtherInput = Boolean(input?.events.length) && !isDeepStrictEqual(input, evidence.input);
  if (isOtherInput || seconds !== evidence.seconds) {
    throw new InputError(
      `${file} was played ${isOtherInput ? 'with other input' : `for ${evidence.seconds} s`}. Leave that out: --baseline plays what it holds.`,
    );
  }
  return evidence;
}
