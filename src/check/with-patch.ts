import { lineKey, type PatchTrial } from '../measure/patch-trial.ts';
import type { CheckResult } from './result.ts';

/** A result whose `repaired`, and the `fix` of each line, are those of one patch. */
export function withPatch<Result extends CheckResult>(
  result: Result,
  trial: PatchTrial | undefined,
): Result {
  if (!trial || result.verdict !== 'dependent') return result;
  const lines = result.lines.map((line) => ({ ...line, ...trial.fixes[lineKey(line)] }));
  return { ...result, lines, repaired: trial.repaired };
}
