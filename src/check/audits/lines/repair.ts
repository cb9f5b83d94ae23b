import type { Change } from '../../instruments/state/change.ts';
import { BASE_HZ, FASTEST_HZ } from '../../rates.ts';
import type { Repaired } from '../../result.ts';
import { describeFinding } from '../../wording.ts';
import { auditDrawing, type Reference } from '../drawn/index.ts';
import type { Runs } from '../runs.ts';
import { speedOver, talliesOf } from './readings.ts';
import { changesFor, type Suspect } from './suspects.ts';

/** A repair that leaves a line this slow at 240 Hz has scaled by time what was timed already. */
const OVERDONE = 0.45;

/**
 * Leaves out the lines that only seemed wrong because a wrong one feeds them: with everything
 * repaired, they are timed twice.
 */
export function withoutInnocents(runs: Runs, suspects: Suspect[]): Suspect[] {
  const repaired = talliesOf(runs.at(FASTEST_HZ, repairsFor(suspects)));
  return suspects.filter(({ charges }) =>
    charges.some(
      ({ reading: { key, atRate, law } }) =>
        !(
          speedOver(repaired.get(key), atRate.get(BASE_HZ), law === 'counter' ? 'linear' : law) <
          OVERDONE
        ),
    ),
  );
}

export function repairsFor(suspects: Suspect[]): Change[] {
  return suspects.flatMap((suspect) => changesFor(suspect, 'repair'));
}

/** Judges the game once more, with these lines repaired in memory. */
export function auditRepair(runs: Runs, reference: Reference, suspects: Suspect[]): Repaired {
  const { verdict, rates, findings, summary } = auditDrawing(runs, reference, repairsFor(suspects));
  const lead = `With ${suspects.length === 1 ? 'this line' : `these ${suspects.length} lines`} repaired`;
  if (findings[0])
    return {
      verdict,
      rates,
      summary: `${lead}, the game still depends on the rate. ${describeFinding(findings[0])}`,
    };
  if (verdict === 'inconclusive')
    return {
      verdict,
      rates,
      summary: `${lead}, no fault is found, but that is no proof. ${summary}`,
    };
  return { verdict, rates, summary: `${lead}, the game keeps its speed from 30 to 240 Hz.` };
}
