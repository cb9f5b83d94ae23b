import type { Change } from '../../../measure/instruments/state/change.ts';
import { BASE_HZ, FASTEST_HZ } from '../../../measure/rates.ts';
import { type RunSpec, steadyRun } from '../../../measure/run-spec.ts';
import type { Runs } from '../../../measure/runs.ts';
import type { Finding, Judgement, Repaired } from '../../result.ts';
import { describeFinding } from '../../wording.ts';
import { auditDrawing, drawingNeeds, type Reference } from '../drawn/index.ts';
import { speedOver, talliesOf } from './readings.ts';
import { type Charge, changesFor, type Suspect } from './suspects.ts';

/** A repair that leaves a line this slow at 240 Hz has scaled by time what was timed already. */
const OVERDONE = 0.45;

/**
 * Leaves out the steps that only seemed wrong because a wrong one feeds them: with everything
 * repaired, they are timed twice.
 */
export function withoutInnocents(runs: Runs, suspects: Suspect[]): Suspect[] {
  const repaired = talliesOf(runs.get(innocenceRun(suspects)));
  const isOverdone = ({ reading: { key, atRate, law } }: Charge): boolean =>
    speedOver(repaired.get(key), atRate.get(BASE_HZ), law) < OVERDONE;
  return suspects.flatMap(({ key, charges: all }) => {
    const charges = all.filter((charge) => !isOverdone(charge));
    return charges[0] ? [{ ...charges[0], key, charges }] : [];
  });
}

/** The run that `withoutInnocents` reads. */
export function innocenceRun(suspects: Suspect[]): RunSpec {
  return steadyRun(FASTEST_HZ, repairsFor(suspects));
}

export function repairsFor(suspects: Suspect[]): Change[] {
  return suspects.flatMap((suspect) => changesFor(suspect, 'repair'));
}

/** Judges the game once more, with these lines repaired in memory. */
export function auditRepair(
  runs: Runs,
  reference: Reference,
  suspects: Suspect[],
): { repaired: Repaired; isWorse: boolean; needs: RunSpec[] } {
  const repairs = repairsFor(suspects);
  const drawing = auditDrawing(runs, reference, repairs);
  const rateRuns = drawingNeeds(runs.evidence, repairs);
  const { verdict, rates, findings } = drawing;
  const lead = `With ${suspects.length === 1 ? 'this line' : `these ${suspects.length} lines`} repaired`;
  const isSlowed = (finding: Finding): boolean =>
    finding.rates.some(({ hz, speed }) => hz === FASTEST_HZ && (speed ?? 1) < OVERDONE);
  return {
    repaired: { verdict, rates, summary: `${lead}, ${describe(drawing)}` },
    isWorse: findings.some(isSlowed),
    needs: runs.has(rateRuns) ? [...rateRuns, ...drawing.needs] : rateRuns,
  };
}

function describe({ verdict, findings: [finding], summary }: Judgement): string {
  if (finding) return `the game still depends on the rate. ${describeFinding(finding)}`;
  return verdict === 'inconclusive'
    ? `no fault is found, but that is no proof. ${summary}`
    : 'the game keeps its speed from 30 to 240 Hz.';
}
