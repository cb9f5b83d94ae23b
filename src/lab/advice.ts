import { groupBy } from '../common/group-by.ts';
import { DEFAULT_MODEL } from '../loop/models/index.ts';
import type { Result } from './simulate.ts';

/**
 * The loop to choose for one machine of a scoreboard. Players have other machines too, so among
 * loops with equally few faults here, the one with the fewest anywhere wins.
 */
export function bestOn(machine: string, scoreboard: readonly Result[]): Result | undefined {
  const faultsAnywhere = ({ loop }: Result): number =>
    scoreboard.reduce((sum, row) => sum + (row.loop === loop ? row.diagnoses.length : 0), 0);
  // A loop that waits for input is for another kind of program, however few its faults.
  const rows = scoreboard.filter((row) => row.machine === machine && row.model !== 'event');
  return rows.toSorted(
    (a, b) =>
      a.diagnoses.length - b.diagnoses.length ||
      Number(b.matchesReference) - Number(a.matchesReference) ||
      faultsAnywhere(a) - faultsAnywhere(b) ||
      Number(b.loop === DEFAULT_MODEL) - Number(a.loop === DEFAULT_MODEL),
  )[0];
}

/** Why that loop, in a sentence or two. */
export function reasonFor({ diagnoses, fps }: Result): string {
  const [fault] = diagnoses;
  return fault
    ? `No loop is free of faults here. ${fault.detail} ${fault.fix}`
    : `It keeps the right speed at ${fps.toFixed(0)}\u00A0FPS, with the same results as the reference.`;
}

/** The rows of each machine, in the order in which the machines first appear. */
export function byMachine(results: readonly Result[]): [Result, ...Result[]][] {
  return [...groupBy(results, ({ machine }) => machine).values()];
}
