import { findBaseline } from '../measure/baseline.ts';
import type { Evidence, Recording } from '../measure/evidence.ts';
import { gatherRuns } from '../measure/gather.ts';
import type { Progress } from '../measure/options.ts';
import type { RunRequest } from '../measure/runs.ts';
import { auditChanges } from './audits/changes/index.ts';
import { audit } from './audits/index.ts';
import { describeFinding } from './wording.ts';

/** Before these, a fault may still turn out to be an engine's warm-up, or chance. */
const FIRST_LOOKS = ['steady', 'repeat', 'slow-repeat', 'warmed-up'];
const MOST_FOUND = 3;

/**
 * Adds to `evidence` each run that the audits ask for, until they ask for no more. `original` is
 * the check of an earlier version, if the two are to be compared.
 */
export function gather(
  evidence: Evidence,
  record: (request: RunRequest) => Promise<Recording>,
  onProgress: (progress: Progress) => void,
  original?: Evidence,
): Promise<void> {
  let found: string[] = [];
  const plan = (): RunRequest[] => {
    // A patch that changes the game at 60 Hz has failed, whatever it does at other rates.
    if (original && evidence.scope && findBaseline(evidence).base) {
      const { changes, wanted } = auditChanges(original, evidence);
      if (changes.length > 0) return wanted;
    }
    const { result, wanted } = audit(evidence);
    const isSure = !wanted.some(
      ({ kind, changes }) => FIRST_LOOKS.includes(kind) && !changes?.length,
    );
    if (isSure && !evidence.scope)
      found = result.findings.slice(0, MOST_FOUND).map(describeFinding);
    return wanted.length > 0 || !original ? wanted : auditChanges(original, evidence).wanted;
  };
  return gatherRuns(evidence, plan, record, (progress) => onProgress({ ...progress, found }));
}
