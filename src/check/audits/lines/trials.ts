import type { Recording } from '../../../measure/evidence.ts';
import type { Digest } from '../../../measure/instruments/digest/digest.ts';
import { BASE_HZ, SCREENING_HZ } from '../../../measure/rates.ts';
import { type RunSpec, steadyRun, trialRun } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import type { Differences } from '../sameness.ts';
import { pulseSuspects } from './pulses.ts';
import { canRunForward, changesFor, isLikelyHarmless, type Suspect } from './suspects.ts';

/** Up to this many lines each get a whole run, which shows all that they move. */
const MOST_FOLLOWED = 7;
/** Each costs a run, which ends as soon as it differs. */
export const MOST_TRIED = 30;
/** Suspects that are tried together are split at most this often when they do matter. */
const MOST_SPLITS = 4;

/** An engine's average of its frame times holds an odd first frame for about half as long. */
const GRACE_FRAMES = 20;

/** What came of changing a line. A line with no trial was not tried. */
export interface Trial {
  /** How many of the sums of what the game showed were changed. */
  differences: number;
  recording: Recording;
}

/**
 * Makes each suspect's step faster, as a faster screen would, and sees whether the game shows
 * anything else. Switching it off instead would break an engine's own counters.
 */
export function trySuspects(
  runs: Runs,
  suspects: Suspect[],
  differences: Differences,
  keepsDrawn: boolean,
): { trials: Map<string, Trial>; needs: RunSpec[] } {
  const needs: RunSpec[] = [];
  const attempt = (
    group: Suspect[],
    hz: number,
    purpose: 'hasten' | 'forward',
    isWhole: boolean = false,
  ): Trial | undefined => {
    const count = (digest: Digest[]): number =>
      differences(digest, runs.get(steadyRun(hz))?.digest);
    const changes = group
      .flatMap((suspect) => changesFor(suspect, purpose))
      .map((change) => (hz === SCREENING_HZ ? { ...change, graceFrames: GRACE_FRAMES } : change));
    const spec = trialRun(hz, changes, isWhole ? undefined : (digest) => count(digest) > 0);
    needs.push(spec);
    const recording = runs.get(spec);
    return recording && { differences: count(recording.digest), recording };
  };

  const likely = suspects.filter((suspect) => !isLikelyHarmless(suspect));
  const isCrowd =
    likely.length > MOST_FOLLOWED && likely.some(({ reading }) => reading.fastest.slots);
  const trials = new Map<string, Trial>();
  const alone = new Map<Suspect, Trial | undefined>();
  const tryAlone = (suspect: Suspect): Trial | undefined => {
    const trial = attempt([suspect], BASE_HZ, 'hasten', keepsDrawn && !isCrowd);
    alone.set(suspect, trial);
    if (trial && !trial.recording.stopped) trials.set(suspect.key, trial);
    return trial;
  };
  /** Runs a group forward, to where a counter's end may lie, and halves it while that matters. */
  const screen = (group: Suspect[], splits: number): void => {
    const trial = group.length > 0 ? attempt(group, SCREENING_HZ, 'forward') : undefined;
    const [first, second] = group;
    if (!trial || !first) return;
    if (trial.differences === 0 && !trial.recording.stopped) {
      for (const suspect of group) trials.set(suspect.key, trial);
    } else if (!second) {
      const endsLater = tryAlone(first)?.differences === 0 && canRunForward(first);
      if (endsLater && !trial.recording.stopped) trials.set(first.key, trial);
    } else if (splits > 0) {
      const middle = Math.ceil(group.length / 2);
      for (const half of [group.slice(0, middle), group.slice(middle)]) screen(half, splits - 1);
    }
  };

  screen(suspects.filter(isLikelyHarmless), MOST_SPLITS);
  const pulsed = pulseSuspects(runs, isCrowd ? likely : []);
  needs.push(...pulsed.needs);
  for (const [{ key }, recording] of pulsed.confirmed)
    trials.set(key, { differences: 1, recording });
  const rest = runs.has(pulsed.needs) ? likely.filter((one) => !pulsed.confirmed.has(one)) : [];
  const tried = rest.slice(0, MOST_TRIED).map(tryAlone);
  if (tried.every(Boolean)) {
    const silent = rest.filter((suspect) => trials.get(suspect.key)?.differences === 0);
    screen(silent.filter(canRunForward), MOST_SPLITS);
  }

  // If every change seems to matter, it may be the game that never runs the same twice. A lone
  // trial leaves a core free, so that is found out beside it.
  const doAllMatter =
    alone.size > 0 &&
    pulsed.confirmed.size === 0 &&
    [...alone.values()].every((one) => (one ? one.differences > 0 : alone.size === 1));
  const isRepeatable = !doAllMatter || attempt([], BASE_HZ, 'hasten')?.differences === 0;
  return { trials: isRepeatable ? trials : new Map(), needs };
}
