import { movesIn } from '../check/audits/drawn/index.ts';
import type { Evidence, Recording } from './evidence.ts';
import { BASE_HZ, SLOWEST_HZ } from './rates.ts';
import { Runs } from './runs.ts';

export interface Start {
  runs: Runs;
  /** The run at 60 Hz that all others are compared with, once it is known which that is. */
  base: Recording | undefined;
  notes: string[];
}

const NOTES = {
  pixels: 'No single object could be followed, so the picture was followed as a whole.',
  ledOn: (page: string): string => `The page led on to ${page}, which was checked instead.`,
};

/** Finds out how the game has to be run: from which page, whether rewritten, and followed by what. */
export function findRunMode(evidence: Evidence): Start {
  let runs = new Runs(evidence, { page: evidence.page, isRewritten: true, pixels: false });
  let base = runs.at(BASE_HZ);
  const notes: string[] = [];
  const isStill = (recording: Recording): boolean => !movesIn(evidence, recording);
  const tryOn = (
    other: Runs,
    isBetter: (tried: Recording, known: Recording) => boolean,
    note?: string,
  ): void => {
    const tried = other.at(BASE_HZ);
    if (tried && base && !isBetter(tried, base)) return;
    [runs, base] = [other, tried];
    if (note) notes.push(note);
  };
  // Nearly every game needs no other runMode, so another run is made beside the first. It is not
  // the control, which must show whatever differs between a first load and a later one.
  if (!base) runs.at(SLOWEST_HZ);

  const next = base && isStill(base) ? base.diagnostics.leftFor : undefined;
  if (next?.startsWith('/') && next !== evidence.page) {
    tryOn(runs.on({ page: next }), () => true, NOTES.ledOn(next.replace(/[?#].*/, '')));
  }
  if (base && !base.stopped && (isStill(base) || base.problems.errors.length > 0)) {
    tryOn(
      runs.on({ isRewritten: false }),
      (plain, rewritten) =>
        plain.problems.errors.length < rewritten.problems.errors.length ||
        (isStill(rewritten) && !isStill(plain)),
    );
  }
  if (base && !base.stopped && isStill(base) && !base.diagnostics.leftFor) {
    tryOn(runs.on({ pixels: true }), (byPixels) => !isStill(byPixels), NOTES.pixels);
  }
  return { runs, base, notes };
}
