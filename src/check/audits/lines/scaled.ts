import type { Change } from '../../../measure/instruments/state/change.ts';
import { BASE_HZ, FASTEST_HZ } from '../../../measure/rates.ts';
import { type RunSpec, steadyRun } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import { auditDrawing, drawingNeeds, type Reference } from '../drawn/index.ts';
import { speedOver, talliesOf } from './readings.ts';
import { type Charge, changesFor, type Suspect } from './suspects.ts';

// Trials in which suspects are scaled by the frame's time. They clear lines, and mend nothing.

/** A line that is left this slow at 240 Hz was timed already. */
const OVERDONE = 0.45;

/**
 * Leaves out the steps that only seemed wrong because a wrong one feeds them: with everything
 * scaled, they are timed twice.
 */
export function withoutInnocents(runs: Runs, suspects: Suspect[]): Suspect[] {
  const scaled = talliesOf(runs.get(innocenceRun(suspects)));
  const isOverdone = ({ reading: { key, atRate, law } }: Charge): boolean =>
    speedOver(scaled.get(key), atRate.get(BASE_HZ), law) < OVERDONE;
  return suspects.flatMap((suspect) => {
    const charges = suspect.charges.filter((charge) => !isOverdone(charge));
    const lead = isOverdone(suspect) ? charges[0] : suspect;
    return lead ? [{ ...suspect, ...lead, charges }] : [];
  });
}

/** The run that `withoutInnocents` reads. */
export function innocenceRun(suspects: Suspect[]): RunSpec {
  return steadyRun(FASTEST_HZ, scalingsFor(suspects));
}

export function scalingsFor(suspects: Suspect[]): Change[] {
  return suspects.flatMap((suspect) => changesFor(suspect, 'scaling'));
}

/** Whether something drawn slows down once these lines are scaled. */
export function slowsWhenScaled(
  runs: Runs,
  reference: Reference,
  suspects: Suspect[],
): { isSlowed: boolean; needs: RunSpec[] } {
  const scalings = scalingsFor(suspects);
  const isSlowed = auditDrawing(runs, reference, scalings).findings.some(({ rates }) =>
    rates.some(({ hz, speed }) => hz === FASTEST_HZ && (speed ?? 1) < OVERDONE),
  );
  return { isSlowed, needs: drawingNeeds(runs.evidence, scalings) };
}
