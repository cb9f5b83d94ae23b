import { mapTogether, RUNS_AT_ONCE } from '../game/together.ts';
import type { Evidence, Recording } from '../measure/evidence.ts';
import type { Progress } from '../measure/options.ts';
import { describeRun } from '../measure/run-spec.ts';
import type { RunRequest } from '../measure/runs.ts';
import { audit } from './audits/index.ts';

/** What the audits have yet to ask for is not known, so the bar allows for this many more runs. */
const USUAL_RUNS = 12;

/** Adds to `evidence` each run that the audits ask for, until they ask for no more. */
export async function gather(
  evidence: Evidence,
  record: (request: RunRequest) => Promise<Recording>,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  let share = 0;
  for (let { wanted } = audit(evidence); wanted.length > 0; { wanted } = audit(evidence)) {
    await mapTogether(wanted, async (request, index) => {
      const done = Object.keys(evidence.runs).length;
      const known = done + wanted.length - index + RUNS_AT_ONCE;
      share = Math.max(share, done / Math.max(USUAL_RUNS, known));
      onProgress({ step: `Running at ${describeRun(request)}`, share });
      evidence.runs[request.key] = await record(request);
    });
  }
}
