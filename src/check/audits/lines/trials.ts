import type { Recording } from '../../../measure/evidence.ts';
import type { Digest } from '../../../measure/instruments/digest/digest.ts';
import { BASE_HZ, SCREENING_HZ } from '../../../measure/rates.ts';
import { type RunSpec, steadyRun, trialRun } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import type { Differences } from '../sameness.ts';
import { changesFor, isLikelyHarmless, type Suspect } from './suspects.ts';

/** Each costs a run. A game with more per-frame lines than this needs a fixed step anyway. */
export const MOST_TRIED = 12;
/** The likely harmless are tried together, and split at most this often when they do matter. */
const MOST_SPLITS = 4;

/** An engine's average of its frame times holds an odd first frame for about half as long. */
const GRACE_FRAMES = 20;

/** What came of changing a line. A line with no trial was not tried by itself. */
export interface Trial {
  /** How many of the sums of what the game showed were changed. */
  differences: number;
  recording: Recording;
}

/**
 * Makes each suspect's step 1.5 times as fast, as a faster screen would, and sees whether the game
 * shows anything else. Switching it off instead would break an engine's own counters.
 */
export function trySuspects(
  runs: Runs,
  suspects: Suspect[],
  differences: Differences,
  keepsDrawn: boolean,
): { trials: Map<string, Trial>; needs: RunSpec[] } {
  const needs: RunSpec[] = [];
  const attempt = (group: Suspect[], hz: number, isWhole: boolean = false): Trial | undefined => {
    const count = (digest: Digest[]): number =>
      differences(digest, runs.get(steadyRun(hz))?.digest);
    const changes = group
      .flatMap((suspect) => changesFor(suspect, 'trial'))
      .map((change) => (hz === SCREENING_HZ ? { ...change, graceFrames: GRACE_FRAMES } : change));
    const spec = trialRun(hz, changes, isWhole ? undefined : (digest) => count(digest) > 0);
    needs.push(spec);
    const recording = runs.get(spec);
    return recording && { differences: count(recording.digest), recording };
  };
  const trials = new Map<string, Trial>();
  const alone: (Trial | undefined)[] = [];
  const tryAlone = (suspect: Suspect): void => {
    const trial = attempt([suspect], BASE_HZ, keepsDrawn);
    alone.push(trial);
    if (trial && !trial.recording.stopped) trials.set(suspect.key, trial);
  };
  const screen = (group: Suspect[], splits: number): void => {
    const trial = group.length > 0 ? attempt(group, SCREENING_HZ) : undefined;
    if (!trial) return;
    const middle = Math.ceil(group.length / 2);
    if (trial.differences === 0 && !trial.recording.stopped) {
      for (const suspect of group) trials.set(suspect.key, trial);
    } else if (group.length === 1) {
      group.forEach(tryAlone);
    } else if (splits > 0) {
      for (const half of [group.slice(0, middle), group.slice(middle)]) screen(half, splits - 1);
    }
  };

  screen(suspects.filter(isLikelyHarmless), MOST_SPLITS);
  suspects
    .filter((suspect) => !isLikelyHarmless(suspect))
    .slice(0, MOST_TRIED)
    .forEach(tryAlone);

  // If every change seems to matter, it may be the game that never runs the same twice. A lone
  // trial leaves a core free, so that is found out beside it.
  const doAllMatter =
    alone.length > 0 && alone.every((one) => (one ? one.differences > 0 : alone.length === 1));
  const isRepeatable = !doAllMatter || attempt([], BASE_HZ)?.differences === 0;
  return { trials: isRepeatable ? trials : new Map(), needs };
}
