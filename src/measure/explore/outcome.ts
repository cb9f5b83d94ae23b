import { allOf, anyOf, Signs } from './signs.ts';
import { BEAT_MS, type Beat, unlike } from './twins.ts';
import { saysPaused } from './words.ts';

/** This share of what runs and shows in a beat, if it is new, makes another screen. */
export const NEW_SCREEN_SHARE = 0.1;
/** What is there, or missing, for this many beats is no flicker. */
const LASTING_BEATS = 3;

/** What had become of the game some time after a press. */
export interface Outcome {
  /** In a `replacement` something that was shown has gone. An `addition` only brings more. */
  kind: 'nothing' | 'passing' | 'pause' | 'addition' | 'replacement';
  /** From the press until the old screen had gone. */
  tookMs: number;
}

/** Judges the `beats` from a press on. `expected` is all that the game has done without it. */
export function outcomeOf(before: Beat, beats: Beat[], expected: Signs): Outcome {
  const ending = beats.slice(-LASTING_BEATS).map(({ trial }) => trial.signs);
  const [earlier = before, last = before] = beats.slice(-2);
  // The parts of a press are too short to hold all that a screen does.
  const whole = beats.filter((beat, at) => beat.endMs - (beats[at - 1] ?? before).endMs >= BEAT_MS);
  const steady = allOf([before.trial.signs, ...whole.map(({ control }) => control.signs)]);
  const gone = steady.without(anyOf(ending));
  const come = allOf(ending).without(expected);

  const marks = gone.looks.size > 0 ? new Signs([], gone.looks) : gone;
  const cleared = whole.find(({ trial }) => marks.within(trial.signs).size === 0) ?? last;
  // They went during the beat before the first that lacks them.
  const tookMs = Math.max(BEAT_MS, cleared.endMs - BEAT_MS - before.endMs);

  const isStill = (run: 'trial' | 'control'): boolean => unlike(earlier[run], last[run]).size === 0;
  const hasFrozen = isStill('trial') && !isStill('control');
  if (come.texts.some(saysPaused) || (hasFrozen && gone.looks.size === 0)) {
    return { kind: 'pause', tookMs };
  }
  // Going back to a screen that has been seen brings nothing new.
  const isNew = anyOf(beats.map(({ trial }) => trial.signs)).without(expected).size > 0;
  if (gone.looks.size > 0 && isNew) return { kind: 'replacement', tookMs };
  const isMuch = come.size > last.trial.signs.size * NEW_SCREEN_SHARE;
  return { kind: isMuch || (come.size > 0 && gone.size > 0) ? 'addition' : 'passing', tookMs };
}
