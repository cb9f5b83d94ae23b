import type { Evidence, Recording } from '../measure/evidence.ts';
import { gatherRuns } from '../measure/gather.ts';
import type { Progress } from '../measure/options.ts';
import type { RunRequest } from '../measure/runs.ts';
import { audit } from './audits/index.ts';

/** Adds to `evidence` each run that the audits ask for, until they ask for no more. */
export function gather(
  evidence: Evidence,
  record: (request: RunRequest) => Promise<Recording>,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  return gatherRuns(evidence, () => audit(evidence).wanted, record, onProgress);
}
