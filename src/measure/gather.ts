import type { Launch } from '../game/browser.ts';
import { withinGame } from '../game/place.ts';
import type { BrowserSession } from '../game/run.ts';
import { mapTogether, RUNS_AT_ONCE } from '../game/together.ts';
import type { Codebase } from './code/codebase.ts';
import type { Evidence, Recording } from './evidence.ts';
import { type CheckOptions, type Progress, secondsFor } from './options.ts';
import { describeRun } from './run-spec.ts';
import type { RunRequest } from './runs.ts';

/** What a planner has yet to ask for is not known, so the bar allows for this many runs. */
const USUAL_RUNS = 12;

/** What any work on a game needs from the command or the app that starts it. */
export interface MeasureContext {
  launch: Launch;
  onProgress(progress: Progress): void;
  /** Cancels the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Evidence with no runs yet. `codebase` adds to its code as runs are recorded. */
export function emptyEvidence(
  { url }: BrowserSession,
  { target, input, seconds, probes, ignore }: CheckOptions,
  codebase: Codebase,
): Evidence {
  return {
    game: target,
    page: withinGame(url, new URL(url).origin),
    input,
    seconds: seconds ?? secondsFor(input),
    probes,
    ignore,
    runs: {},
    code: codebase.code,
    tookMs: { exploring: 0, checking: 0 },
  };
}

/** Adds to `evidence` each run that `plan` asks for, until it asks for no more. */
export async function gatherRuns(
  evidence: Evidence,
  plan: (evidence: Evidence) => RunRequest[],
  record: (request: RunRequest) => Promise<Recording>,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  let share = 0;
  for (let wanted = plan(evidence); wanted.length > 0; wanted = plan(evidence)) {
    await mapTogether(wanted, async (request, index) => {
      const done = Object.keys(evidence.runs).length;
      const known = done + wanted.length - index + RUNS_AT_ONCE;
      share = Math.max(share, done / Math.max(USUAL_RUNS, known));
      onProgress({ step: `Running at ${describeRun(request)}`, share });
      evidence.runs[request.key] = await record(request);
    });
  }
}

/** Tells `onProgress` of a part of some work, which takes its bar from one share to another. */
export function progressWithin(
  onProgress: (progress: Progress) => void,
  from: number,
  to: number,
): (progress: Progress) => void {
  return (progress) => onProgress({ ...progress, share: from + progress.share * (to - from) });
}
