import { labelOf } from '../../code/code.ts';
import type { Recording } from '../../evidence.ts';
import type { Digest } from '../../instruments/digest/digest.ts';
import { plural } from '../../wording.ts';
import type { Runs } from '../runs.ts';
import { changesFor, isLikelyHarmless, type Suspect } from './suspects.ts';

/** Each costs a run. A game with more per-frame lines than this needs a fixed step anyway. */
export const MOST_TRIED = 12;
/** The likely harmless are tried together, and split at most this often when they do matter. */
const MOST_SPLITS = 4;

/** What came of changing a line. A line with no trial was not tried by itself. */
export interface Trial {
  /** How many of the sums of what the game showed were changed. */
  differences: number;
  recording: Recording;
}

/**
 * Makes each suspect's step half as fast again at 60 Hz, as a 90 Hz screen would, and sees whether
 * the game shows anything else. Switching it off instead would break an engine's own counters.
 */
export function trySuspects(
  runs: Runs,
  suspects: Suspect[],
  differences: (digest: Digest[]) => number,
  followsDrawn: boolean,
): Map<Suspect, Trial> {
  const trials = new Map<Suspect, Trial>();
  const isEnough = (digest: Digest[]): boolean => differences(digest) > 0;
  const attempt = (group: Suspect[], splits: number): void => {
    const [first, second] = group;
    if (!first) return;
    const label = second ? plural(group.length, 'line') : labelOf(first.source);
    const changes = group.flatMap((suspect) => changesFor(suspect, 'trial'));
    const recording = runs.trial(label, changes, followsDrawn && !second ? undefined : isEnough);
    if (!recording) return;
    const trial = { differences: differences(recording.digest), recording };
    if (!second || !(trial.differences > 0 || recording.stopped)) {
      for (const suspect of recording.stopped ? [] : group) trials.set(suspect, trial);
    } else if (splits > 0) {
      const middle = Math.ceil(group.length / 2);
      attempt(group.slice(0, middle), splits - 1);
      attempt(group.slice(middle), splits - 1);
    }
  };

  const likely = suspects.filter((suspect) => !isLikelyHarmless(suspect));
  for (const suspect of likely.slice(0, MOST_TRIED)) attempt([suspect], 0);
  attempt(suspects.filter(isLikelyHarmless), MOST_SPLITS);

  // If every change seems to matter, it may be the game that never runs the same twice.
  const doAllMatter =
    runs.isComplete && trials.size > 0 && [...trials.values()].every((one) => one.differences > 0);
  const placebo = doAllMatter ? runs.trial('nothing', [], isEnough) : undefined;
  return doAllMatter && (!placebo || isEnough(placebo.digest)) ? new Map() : trials;
}
