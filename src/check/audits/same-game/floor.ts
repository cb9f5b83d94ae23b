import { gapTo } from '../../../measure/paths/gap.ts';
import { type Parting, partingOf, partingsOf } from '../../../measure/paths/parting.ts';
import { familyOf, isLasting, placeAt, type Traces } from '../../../measure/paths/traces.ts';
import { widened, windowAt } from '../../../measure/paths/window.ts';
import { ANOTHER_WAY, FLOOR, STEP_ERROR } from '../../../measure/thresholds.ts';

interface FloorRun {
  traces: Traces;
  /** How late its input may be. */
  lagMs: number;
  partings?: Parting[];
}

/** The runs that ought to be the same game as the one at 60 Hz. What differs among them is chance. */
export class Floor {
  readonly #base: Traces;
  readonly #runs: FloorRun[] = [];

  constructor(base: Traces, runs: Traces[]) {
    this.#base = base;
    this.add(runs, 0);
  }

  add(runs: Traces[], lagMs: number): void {
    this.#runs.push(...runs.map((traces) => ({ traces, lagMs })));
  }

  explains(parting: Parting): boolean {
    return this.#runs.some(
      (run) => this.#unsettlesCrowd(run, parting) || this.#parts(run, parting),
    );
  }

  #parts({ traces, lagMs }: FloorRun, parting: Parting): boolean {
    const { likeness, ours, theirs, atMs, grain } = parting;
    const grains = Math.max(STEP_ERROR.grains, widestGapOf(parting) / grain / FLOOR.wellAbove);
    const tolerance = { ...widened(ANOTHER_WAY, lagMs), grains, rangeShare: STEP_ERROR.rangeShare };
    // Input that comes late moves a hero along, and says nothing of how high it jumps.
    const axis = ours && theirs ? parting.axis : undefined;
    const own = partingOf(likeness, this.#base, traces, { tolerance, axis });
    return own !== undefined && own.atMs <= atMs + FLOOR.graceMs;
  }

  /** Among a hundred balls that collide, one or two keep their paths in a few runs by luck. */
  #unsettlesCrowd(run: FloorRun, { ours, theirs, atMs }: Parting): boolean {
    const family = familyIn(ours ?? theirs);
    run.partings ??= partingsOf(this.#base, run.traces, widened(ANOTHER_WAY, run.lagMs));
    // The parts of one hero, or all that a camera shows, part at one moment.
    const moments = run.partings
      .filter(({ ours }) => isLasting(ours) && familyIn(ours) === family)
      .filter((other) => other.atMs <= atMs + FLOOR.crowdGraceMs)
      .map((other) => other.atMs)
      .sort((a, b) => a - b);
    let [count, lastMs] = [0, -Infinity];
    for (const momentMs of moments) {
      if (momentMs - lastMs >= FLOOR.momentMs) [count, lastMs] = [count + 1, momentMs];
    }
    return count >= FLOOR.chaoticMoments;
  }
}

function familyIn(trace: Parting['ours']): string {
  return trace ? familyOf(trace.source) : '';
}

/** How far apart the two get soon after they part. It is 0 if one of them is missing. */
function widestGapOf({ ours, theirs, atMs, axis }: Parting): number {
  if (!ours || !theirs) return 0;
  let widest = 0;
  const untilMs = Math.min(atMs + FLOOR.graceMs, ours.toMs, theirs.toMs);
  for (let timeMs = atMs - 2 * FLOOR.sampleMs; timeMs <= untilMs; timeMs += FLOOR.sampleMs) {
    const windowMs = windowAt(ANOTHER_WAY, timeMs);
    const forth = gapTo(theirs, placeAt(ours, timeMs), timeMs, windowMs).by[axis] ?? 0;
    const back = gapTo(ours, placeAt(theirs, timeMs), timeMs, windowMs).by[axis] ?? 0;
    widest = Math.max(widest, Math.abs(forth), Math.abs(back));
  }
  return widest;
}
