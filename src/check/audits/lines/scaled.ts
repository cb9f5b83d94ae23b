import { drawnIn } from '../../../measure/drawn-run.ts';
import type { Recording } from '../../../measure/evidence.ts';
import type { Change } from '../../../measure/instruments/state/change.ts';
import { BASE_HZ, FASTEST_HZ } from '../../../measure/rates.ts';
import { type RunSpec, steadyRun } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import { comparer, subjectsOf } from '../../../measure/speed/subjects.ts';
import { speedOver, talliesOf } from './readings.ts';
import { changesFor, type FaultyStep, type Suspect } from './suspects.ts';

// Trials in which suspects are scaled by the frame's time. They clear lines, and mend nothing.

/** A line that is left this slow at 240 Hz was timed already. */
const OVERDONE = 0.45;
/** A thing that is this close to its speed at 60 Hz keeps it. */
const KEPT = 0.2;

/**
 * Leaves out the steps that only seemed wrong because a wrong one feeds them: with everything
 * scaled, they are timed twice.
 */
export function withoutTimedSteps(runs: Runs, suspects: Suspect[]): Suspect[] {
  const scaled = talliesOf(runs.get(scaledRun(suspects)));
  const isOverdone = ({ reading: { key, atRate, law } }: FaultyStep): boolean =>
    speedOver(scaled.get(key), atRate.get(BASE_HZ), law) < OVERDONE;
  return suspects.flatMap((suspect) => {
    const steps = suspect.steps.filter((step) => !isOverdone(step));
    const lead = isOverdone(suspect) ? steps[0] : suspect;
    return lead ? [{ ...suspect, ...lead, steps }] : [];
  });
}

/** The run that `withoutTimedSteps` reads. */
export function scaledRun(suspects: Suspect[]): RunSpec {
  return steadyRun(FASTEST_HZ, scalingsFor(suspects));
}

export function scalingsFor(suspects: Suspect[]): Change[] {
  return suspects.flatMap((suspect) => changesFor(suspect, 'scaling'));
}

/** Whether something drawn that keeps its speed at 240 Hz slows down there once these lines are scaled. */
export function slowsWhenScaled(runs: Runs, base: Recording, suspects: Suspect[]): boolean {
  const { evidence } = runs;
  const usual = drawnIn(evidence, base, BASE_HZ);
  const [plain, scaled] = [steadyRun(FASTEST_HZ), scaledRun(suspects)].map((spec) => {
    const recording = runs.get(spec);
    return recording && comparer(usual, drawnIn(evidence, recording, FASTEST_HZ));
  });
  return subjectsOf(usual).some((subject) => {
    const [before = 0, after = 1] = [plain, scaled].map((compare) => compare?.(subject)?.pace);
    return Math.abs(before - 1) < KEPT && after < OVERDONE;
  });
}
