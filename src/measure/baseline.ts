import { movesIn } from './drawn-run.ts';
import type { Evidence, Recording } from './evidence.ts';
import { BASE_HZ, SLOWEST_HZ } from './rates.ts';
import { steadyRun } from './run-spec.ts';
import { type RunRequest, Runs } from './runs.ts';

/** How a game has to be run, and what it does at 60 Hz. */
export interface Baseline {
  runs: Runs;
  /** The run at 60 Hz that all others are compared with, once it is known which that is. */
  base: Recording | undefined;
  /** The runs that would tell. */
  wanted: RunRequest[];
  notes: string[];
}

const NOTES = {
  pixels: 'No single object could be followed, so the picture was followed as a whole.',
  ledOn: (page: string): string => `The page led on to ${page}, which was checked instead.`,
};

/** Finds out how the game has to be run: from which page, whether rewritten, and followed by what. */
export function findBaseline(evidence: Evidence): Baseline {
  const spec = steadyRun(BASE_HZ);
  // Things are ignored by their lines too, which only rewriting finds.
  const isRewritten = evidence.scope !== 'speed' || evidence.ignore.length > 0;
  let runs = new Runs(evidence, { page: evidence.page, isRewritten, pixels: false });
  let base = runs.get(spec);
  const notes: string[] = [];
  // Nearly every game needs no other mode, so another run is made beside the first. It is not the
  // repeat, which must show whatever differs between a first load and a later one.
  if (!base) return { runs, base, wanted: runs.lacking([spec, steadyRun(SLOWEST_HZ)]), notes };

  const isStill = (recording: Recording): boolean => !movesIn(evidence, recording);
  const tryMode = (
    other: Runs,
    isBetter: (tried: Recording, known: Recording) => boolean,
    note?: string,
  ): void => {
    const tried = other.get(spec);
    if (tried && base && !isBetter(tried, base)) return;
    [runs, base] = [other, tried];
    if (note) notes.push(note);
  };

  const next = isStill(base) ? base.diagnostics.leftFor : undefined;
  if (next?.startsWith('/') && next !== evidence.page) {
    tryMode(runs.inMode({ page: next }), () => true, NOTES.ledOn(next.replace(/[?#].*/, '')));
  }
  if (base && !base.stopped && (isStill(base) || base.problems.errors.length > 0)) {
    tryMode(
      runs.inMode({ isRewritten: false }),
      (plain, rewritten) =>
        plain.problems.errors.length < rewritten.problems.errors.length ||
        (isStill(rewritten) && !isStill(plain)),
    );
  }
  if (base && !base.stopped && isStill(base) && !base.diagnostics.leftFor) {
    tryMode(runs.inMode({ pixels: true }), (byPixels) => !isStill(byPixels), NOTES.pixels);
  }
  return { runs, base, wanted: runs.lacking([spec]), notes };
}
