import { z } from 'zod';
import { type InputScript, MAX_SECONDS } from '../../game/input.ts';
import { checkOptionsSchema } from '../../measure/options.ts';
import { capsSchema } from './caps.ts';

export { CAP_RANGE, MOST_CAPS } from './caps.ts';

/** The usual caps on a laptop, and the two that Steam Deck players choose. */
export const DEFAULT_CAPS = [60, 45, 40, 30];
/** The fewest whose median survives one disturbed run. */
export const DEFAULT_ROUNDS = 3;
/** A single round has no spread, so nothing would tell a saving from chance. */
export const ROUNDS_RANGE = [2, 20] as const;
/** The start of each run is not counted: scripts and shaders are still compiling. */
export const SETTLE_SECONDS = 1;
/** Linux counts CPU time in steps of 10 ms, which over the 4 s that count is 0.25% of a core. */
export const DEFAULT_SECONDS = 5;
/** The last input may be the one that starts the game. */
const TAIL_SECONDS = 2;
export const SECONDS_RANGE = [SETTLE_SECONDS + 1, MAX_SECONDS] as const;

/** `seconds` is real time in the rounds, as well as game time in the check. They have no timeout. */
export const savingsOptionsSchema = checkOptionsSchema.extend({
  caps: capsSchema,
  rounds: z.int().min(ROUNDS_RANGE[0]).max(ROUNDS_RANGE[1]),
});
export type SavingsOptions = z.output<typeof savingsOptionsSchema>;

/** The real time of each run. A project's seconds are meant for a check too, and may be too few. */
export function realSecondsFor({ events }: InputScript, named: number | undefined): number {
  if (named !== undefined) return Math.max(named, SECONDS_RANGE[0]);
  const lastSeconds = (events.at(-1)?.atMs ?? 0) / 1000;
  return Math.min(MAX_SECONDS, Math.max(DEFAULT_SECONDS, Math.ceil(lastSeconds + TAIL_SECONDS)));
}
