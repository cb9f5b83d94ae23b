import { drawnIn, siteOf } from '../../../measure/drawn-run.ts';
import type { Evidence, Recording } from '../../../measure/evidence.ts';
import type { Track } from '../../../measure/instruments/drawn/track.ts';
import type { Change } from '../../../measure/instruments/state/change.ts';
import { BASE_HZ, otherRatesIn } from '../../../measure/rates.ts';
import { hitchRun, type RunSpec, steadyRun, warmedUpRun } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import { comparer, type Run } from '../../../measure/speed/subjects.ts';
import { hasWarmedUp, warmUpTrial } from '../../../measure/speed/warm-up.ts';
import type { Assessment } from '../../../measure/speed/weigh.ts';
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

export interface DrawingAudit extends Drawing {
  notes: string[];
  /** The runs that a closer look needs, given what those of `drawingNeeds` show. */
  needs: RunSpec[];
}

/** The longest first, so that no core is left waiting for it at the end. */
export function drawingNeeds(evidence: Evidence, scalings: Change[] = []): RunSpec[] {
  const { input, seconds, scope } = evidence;
  const rates = otherRatesIn(evidence)
    .toReversed()
    .map((hz) => steadyRun(hz, scalings));
  return scalings.length > 0 || scope === 'speed' ? rates : [...rates, hitchRun(input, seconds)];
}

/** Compares what the game draws at each rate, with any `scalings` made, by the runs that there are. */
export function auditDrawing(
  runs: Runs,
  { base, control }: Reference,
  scalings: Change[] = [],
): DrawingAudit {
  const { evidence } = runs;
  const usable = (spec: RunSpec, fromMs?: number): Run[] => {
    const recording = runs.get(spec);
    if (!recording || recording.stopped) return [];
    return [drawnIn(evidence, recording, spec.display.hz, fromMs)];
  };
  const rates = otherRatesIn(evidence).flatMap((hz) => usable(steadyRun(hz, scalings)));
  const [hitches] = scalings.length > 0 ? [] : usable(hitchRun(evidence.input, evidence.seconds));
  const all = {
    base: drawnIn(evidence, base, BASE_HZ),
    control: drawnIn(evidence, control, BASE_HZ),
    hitches,
    rates,
    foreignClocks: base.diagnostics.foreignClocks,
    siteOf: (track: Track): string => siteOf(evidence, track),
  };
  const notes = [...new Set(base.drawn.flatMap(({ remarks = [] }) => remarks))];

  // A game that is slow at 30 Hz gets a second chance, in case it is slow only while it starts.
  const trial = warmUpTrial(all.base, rates);
  const needs = trial ? [warmedUpRun(trial, scalings)] : [];
  const [settled] = needs.flatMap((spec) => usable(spec, trial?.fromMs));
  if (!settled || !hasWarmedUp(all.base, rates, settled)) return { ...judge(all), notes, needs };
  return { ...judge({ ...all, rates: rates.with(0, settled) }), notes: [...notes, SETTLED], needs };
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
