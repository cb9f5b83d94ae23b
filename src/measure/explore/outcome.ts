import { withoutSize } from '../instruments/digest/kinds.ts';
import { Activity, allOf, anyOf } from './activity.ts';
import { INTERVAL_MS, type Interval, isStill } from './samples.ts';
import { saysPaused } from './words.ts';

/** This share of what runs and shows in an interval, if it is new, makes another screen. */
export const NEW_SCREEN_SHARE = 0.1;
/** What is there, or missing, for this many intervals is no flicker. */
export const LASTING_INTERVALS = 3;

/** What had become of the screen some time after a move. */
export interface Outcome {
  /**
   * In a `replacement` something that was shown has gone. An `addition` only shows more, and in
   * `other-code` the same kinds of thing are shown by other code.
   */
  type: 'same' | 'pause' | 'other-code' | 'addition' | 'replacement';
  /** From the move until the old screen had gone. */
  tookMs: number;
}

/** Judges the `intervals` from a move on. `expected` is all that the game has done without it. */
export function outcomeOf(before: Activity, intervals: Interval[], expected: Activity): Outcome {
  const ending = intervals.slice(-LASTING_INTERVALS).map(({ tried }) => tried.activity);
  const steady = allOf([before, ...intervals.map(({ idle }) => idle.activity)]);
  const gone = steady.without(anyOf(ending));
  const come = allOf(ending).without(expected);

  const marks = gone.kinds.size > 0 ? new Activity([], gone.kinds) : gone;
  const clearedAt = intervals.findIndex(({ tried }) => marks.within(tried.activity).size === 0);
  // They went during the interval before the first that lacks them.
  const tookMs = Math.max(1, clearedAt) * INTERVAL_MS;

  const lastTwo = intervals.slice(-2);
  const hasFrozen = lastTwo.every(({ tried, idle }) => isStill(tried) && !isStill(idle));
  if (come.texts.some(saysPaused) || (hasFrozen && gone.kinds.size === 0)) {
    return { type: 'pause', tookMs };
  }
  // Going back to a screen that has been seen brings nothing new.
  const isNew = anyOf(intervals.map(({ tried }) => tried.activity)).without(expected).size > 0;
  if (gone.kinds.size > 0 && isNew) {
    // A batch of sprites that has grown or shrunk is still there.
    const shown = new Set([...anyOf(ending).kinds].map(withoutSize));
    const isResized = [...gone.kinds].every((kind) => shown.has(withoutSize(kind)));
    return { type: isResized ? 'addition' : 'replacement', tookMs };
  }
  const isMuch = come.size > (ending.at(-1)?.size ?? 0) * NEW_SCREEN_SHARE;
  if (!isMuch && (come.size === 0 || gone.size === 0)) return { type: 'same', tookMs };
  return { type: come.kinds.size > 0 ? 'addition' : 'other-code', tookMs };
}
