import type { Baseline } from '../measure/baseline.ts';
import type { RunSpec } from '../measure/run-spec.ts';
import type { RunRequest } from '../measure/runs.ts';

/** The stages of a check, in order. What each needs follows from the runs of those before it. */
const STAGES = ['screen', 'lookCloser', 'confirm', 'prove'] as const;

/** The runs that the audits read, or would if they had been made. */
export type Needs = Record<(typeof STAGES)[number], RunSpec[]>;

export const NO_NEEDS: Needs = { screen: [], lookCloser: [], confirm: [], prove: [] };

/** The runs to make next: all that the earliest unfinished stage lacks. */
export function nextRuns({ runs, wanted }: Baseline, needs: Needs): RunRequest[] {
  const lacking = [wanted, ...STAGES.map((stage) => runs.lacking(needs[stage]))];
  return lacking.find(({ length }) => length > 0) ?? [];
}
