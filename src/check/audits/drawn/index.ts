import { memoised } from '../../../common/memoised.ts';
import { drawnIn, siteOf } from '../../../measure/drawn-run.ts';
import type { Evidence, Recording } from '../../../measure/evidence.ts';
import type { Track } from '../../../measure/instruments/drawn/track.ts';
import type { Change } from '../../../measure/instruments/state/change.ts';
import { canCompare, partingOf } from '../../../measure/paths/parting.ts';
import { likenessOf, tracesOf } from '../../../measure/paths/traces.ts';
import { widened } from '../../../measure/paths/window.ts';
import { BASE_HZ, OTHER_RATES_HZ } from '../../../measure/rates.ts';
import { hitchRun, type RunSpec, steadyRun, warmedUpRun } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import { comparer, type DrawnRun } from '../../../measure/speed/subjects.ts';
import { hasWarmedUp, warmUpTrial } from '../../../measure/speed/warm-up.ts';
import type { Assessment } from '../../../measure/speed/weigh.ts';
import { STEP_ERROR, WARM_UP } from '../../../measure/thresholds.ts';
import { type Drawing, judge } from './judge.ts';

/** Runs at one rate repeat each other exactly, so this much is a change. */
const CHANGED = 0.03;
const SETTLED =
  'At 30 Hz the game is slow only while it starts, as Phaser games are. The figures for 30 Hz come from a run that had got that over with.';

/** What every judging of one game's drawing starts from. */
export interface Reference {
  base: Recording;
  control: Recording;
}

/** The run that stands for a rate. */
export interface RateRun extends DrawnRun {
  spec: RunSpec;
  recording: Recording;
  /** How far behind the run at 60 Hz it may be through no fault of the game's. */
  lagMs: number;
}

export interface DrawingAudit extends Drawing {
  rateRuns: RateRun[];
  notes: string[];
  /** The runs that a closer look needs, given what those of `drawingNeeds` show. */
  needs: RunSpec[];
}

/** The longest first, so that no core is left waiting for it at the end. */
export function drawingNeeds(evidence: Evidence, scalings: Change[] = []): RunSpec[] {
  const { input, seconds, scope } = evidence;
  const rates = OTHER_RATES_HZ.toReversed().map((hz) => steadyRun(hz, scalings));
  return scalings.length > 0 || scope === 'speed' ? rates : [...rates, hitchRun(input, seconds)];
}

/** Compares what the game draws at each rate, with any `scalings` made, by the runs that there are. */
export function auditDrawing(
  runs: Runs,
  { base, control }: Reference,
  scalings: Change[] = [],
): DrawingAudit {
  const { evidence } = runs;
  const usable = (spec: RunSpec, fromMs?: number): RateRun[] => {
    const recording = runs.get(spec);
    if (!recording || recording.stopped) return [];
    const lagMs = fromMs ? WARM_UP.lagMs : 0;
    return [{ ...drawnIn(evidence, recording, spec.display.hz, fromMs), spec, recording, lagMs }];
  };
  const steady = OTHER_RATES_HZ.flatMap((hz) => usable(steadyRun(hz, scalings)));
  const [hitches] = scalings.length > 0 ? [] : usable(hitchRun(evidence.input, evidence.seconds));
  const drawn = drawnIn(evidence, base, BASE_HZ);
  const notes = [...new Set(base.drawn.flatMap(({ remarks = [] }) => remarks))];

  // A game that is slow at 30 Hz gets a second chance, in case it is slow only while it starts.
  const trial = warmUpTrial(drawn, steady);
  const needs = trial ? [warmedUpRun(trial, scalings)] : [];
  const [settled] = needs.flatMap((spec) => usable(spec, trial?.fromMs));
  const isSettled = settled && hasWarmedUp(drawn, steady, settled);
  const rateRuns = isSettled ? steady.with(0, settled) : steady;
  const drawing = judge({
    base: drawn,
    control: drawnIn(evidence, control, BASE_HZ),
    hitches,
    rates: rateRuns,
    foreignClocks: base.diagnostics.foreignClocks,
    siteOf: (track) => siteOf(evidence, track),
    keepsPath: pathTest(evidence, base, rateRuns),
  });
  return { ...drawing, rateRuns, notes: isSettled ? [...notes, SETTLED] : notes, needs };
}

function pathTest(
  evidence: Evidence,
  base: Recording,
  rateRuns: RateRun[],
): (track: Track) => boolean {
  const keeps = memoised((likeness: string): boolean =>
    rateRuns.every(({ recording, lagMs }) => {
      const [ours, theirs] = [tracesOf(evidence, base), tracesOf(evidence, recording)];
      const tolerance = widened(STEP_ERROR, lagMs);
      return (
        canCompare(likeness, ours, theirs) && !partingOf(likeness, ours, theirs, { tolerance })
      );
    }),
  );
  return (track) => track.path !== undefined && keeps(likenessOf(track));
}

/** Returns a test of whether a faulty thing moved otherwise in `trial`, another run at 60 Hz. */
export function changedIn(
  evidence: Evidence,
  base: Recording,
  trial: Recording,
): (fault: Assessment) => boolean {
  const compare = comparer(drawnIn(evidence, base, BASE_HZ), drawnIn(evidence, trial, BASE_HZ));
  return (fault) => {
    const { pace = 1, distance = 1, typical = 1, reach = 1 } = compare(fault) ?? {};
    return [pace, distance, typical, reach].some((ratio) => Math.abs(ratio - 1) > CHANGED);
  };
}
