import { type Parting, partingOf, partingsOf } from '../../../measure/paths/parting.ts';
import {
  isLasting,
  isTrack,
  moves,
  type Trace,
  type Traces,
  tracesOf,
} from '../../../measure/paths/traces.ts';
import { widened } from '../../../measure/paths/window.ts';
import { BASE_HZ } from '../../../measure/rates.ts';
import { floorRuns, nearbyRuns, type RunSpec, warmedUpRun } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import { warmedUpFrom } from '../../../measure/speed/warm-up.ts';
import { ANOTHER_WAY, BLAME, WARM_UP } from '../../../measure/thresholds.ts';
import { isRinging, isTunnelling } from './causes.ts';
import { trackOf } from './describe.ts';
import { Floor } from './floor.ts';
import { losesPresses, withoutLuck } from './luck.ts';
import type { PathRuns, TracedRun } from './path-runs.ts';

// Chaos also sends two runs different ways. So a rate is blamed only for what runs near 60 Hz all
// agree on, and runs near that rate all do otherwise.

/** A parting from the run at 60 Hz, whose trace is `ours`. */
export interface Departure extends Parting {
  run: TracedRun;
}

export interface Blame {
  /** Those of one rate, the earliest first. */
  blamed: Departure[];
  /** How many likenesses parted, and were shown to do so by chance. */
  byChance: number;
  needs: RunSpec[];
}

export function blameRates(runs: Runs, paths: PathRuns): Blame {
  const { evidence, base, control, rates } = paths;
  const all = rates.flatMap((run) => departuresIn(paths, run));
  const byChance = new Set(all.map(({ likeness }) => likeness)).size;
  const needs: RunSpec[] = [];
  const tracesIn = (specs: RunSpec[]): Traces[] => {
    needs.push(...specs);
    return runs.all(specs).map((recording) => tracesOf(evidence, recording));
  };

  // Runs are dear, so each step is taken only for what the one before has left standing.
  const floor = new Floor(base, [control]);
  let standing = all.filter((one) => !floor.explains(one));
  const lagMs = Math.max(0, ...standing.map(({ run }) => run.lagMs));
  const specs = floorRuns(rates[0]?.spec.changes, lagMs);
  for (const step of [specs.slice(0, 2), specs.slice(2)]) {
    if (standing.length === 0) break;
    floor.add(tracesIn(step), lagMs);
    if (!runs.has(step)) return { blamed: [], byChance, needs };
    standing = standing.filter((one) => !floor.explains(one));
  }

  // What the floor explains at one rate is chaos at all, and no sign of luck.
  const isChaotic = (likeness: string): boolean =>
    !standing.some((one) => one.likeness === likeness);
  const unlucky = withoutLuck(
    all.filter(({ likeness }) => !isChaotic(likeness)),
    paths,
  );
  standing = standing.filter((one) => unlucky.includes(one)).sort(earliestFirst);
  for (const run of [...new Set(standing.map((one) => one.run))].slice(0, BLAME.mostRatesTried)) {
    const suspects = standing.filter((one) => one.run === run);
    const nearby = tracesIn(nearbyRuns(run.spec));
    if (!runs.has(needs)) break;
    const blamed = suspects.filter((suspect) => {
      const tolerance = widened(ANOTHER_WAY, run.lagMs);
      const strikesByLuck =
        isTunnelling(suspect) ||
        losesPresses(
          all.filter(({ likeness }) => likeness === suspect.likeness),
          paths,
        );
      const repeats = nearby.filter((traces) => {
        const again = partingOf(suspect.likeness, base, traces, { tolerance });
        // Chaos parts each run at a moment of its own.
        const isSame =
          again && (Math.abs(again.atMs - suspect.atMs) < BLAME.sameEventMs || strikesByLuck);
        return isSame && !floor.explains(again);
      });
      return repeats.length === nearby.length || isLoneTunnelling(suspect, all, paths);
    });
    const [first] = blamed;
    if (!first) continue;
    // An engine's slow start may show only in a clock or a fade, where no speed gave it away.
    const mayBeWarmUp =
      run.hz < BASE_HZ && run.lagMs === 0 && !isTunnelling(first) && !isRinging(first);
    const [settled] = mayBeWarmUp ? tracesIn([settledRun(run, base)]) : [];
    if (!runs.has(needs)) break;
    const tolerance = widened(ANOTHER_WAY, WARM_UP.lagMs);
    const lasts = ({ likeness }: Departure): boolean =>
      !settled || partingOf(likeness, base, settled, { tolerance }) !== undefined;
    if (blamed.some(lasts)) return { blamed: blamed.filter(lasts), byChance, needs };
  }
  return { blamed: [], byChance, needs };
}

function settledRun({ hz, spec }: TracedRun, { byLikeness }: Traces): RunSpec {
  const startMs = Math.min(...[...byLikeness.values()].map(([first]) => first?.fromMs ?? Infinity));
  return warmedUpRun(warmedUpFrom(startMs, hz), spec.changes ?? []);
}

function departuresIn(paths: PathRuns, run: TracedRun): Departure[] {
  return partingsOf(paths.base, run.traces, widened(ANOTHER_WAY, run.lagMs))
    .filter(({ likeness }) => !isMeter(likeness, paths))
    .map((parting) => ({ ...parting, run }));
}

/** Of two that part at once, that of the rate further from 60 Hz is the clearer. Sounds and texts follow from things. */
function earliestFirst(a: Departure, b: Departure): number {
  const offBy = ({ run }: Departure): number => Math.abs(Math.log(run.hz / BASE_HZ));
  const isEvent = ({ ours, theirs }: Departure): number =>
    Number(!trackOf(ours) || !trackOf(theirs));
  const isAtOnce = Math.abs(a.atMs - b.atMs) < BLAME.atOnceMs;
  return (isAtOnce && (isEvent(a) - isEvent(b) || offBy(b) - offBy(a))) || a.atMs - b.atMs;
}

/** A number of frames or a frame's time is meant to differ, with a label or without. */
function isMeter(likeness: string, { base, rates }: PathRuns): boolean {
  const textIn = ({ byLikeness }: Traces): Trace | undefined =>
    byLikeness.get(likeness)?.find(({ source }) => !isTrack(source) && source.kind === 'text');
  const ours = textIn(base);
  return rates.every(({ hz, traces }) => {
    const theirs = textIn(traces);
    if (!ours || !theirs) return false;
    const ratio = (theirs.values.at(-1) ?? 0) / (ours.values.at(-1) ?? 0);
    const offBy = Math.abs(Math.abs(Math.log(ratio)) - Math.abs(Math.log(hz / BASE_HZ)));
    return offBy < BLAME.meterSlack || (!moves(ours) && !moves(theirs));
  });
}

/** Whether a step jumps a wall depends on where the steps fall, so a run 1 Hz away may not repeat it. */
function isLoneTunnelling(suspect: Departure, all: Departure[], { rates }: PathRuns): boolean {
  const firstMs = Math.min(...all.filter(({ run }) => run === suspect.run).map(({ atMs }) => atMs));
  const parted = all.filter(({ likeness }) => likeness === suspect.likeness);
  const isAlone = suspect.run === rates[0] && parted.length === 1 && isLasting(suspect.ours);
  return isAlone && isTunnelling(suspect) && suspect.atMs <= firstMs + BLAME.atOnceMs;
}
