import { z } from 'zod';
import { placeSchema } from '../../../game/place-schema.ts';

// What the state instrument leaves behind. It comes from an untrusted page, hence the schemas.

/** The logarithms of a series of sizes, one for each turn of the game. */
const sizesSchema = z.object({
  count: z.number(),
  mean: z.number(),
  /** Their standard deviation. */
  spread: z.number(),
  /** Where short and long frames take turns: 1 if the size follows the frame's time, 0 if not. */
  response: z.number(),
});
export type Sizes = z.infer<typeof sizesSchema>;

/** All that one step did under one chain of callers, to values that last from frame to frame. */
const tallySchema = z.object({
  site: z.int(),
  callers: z.array(placeSchema),
  /** The mean time from one turn in which it changed a value to the next, leaving out rests. */
  gapMs: z.number(),
  /** How much it changed the value by, what share of the way to its goal, and before rounding. */
  steps: sizesSchema,
  shares: sizesSchema,
  unrounded: sizesSchema,
  /** The value itself. */
  values: sizesSchema,
  /** The shares of its turns in which it changed direction, went down, and counted by one. */
  turning: z.number(),
  falling: z.number(),
  counting: z.number(),
  /** The share in which other code had changed the value a little since the turn before. */
  nudged: z.number(),
  /** How often other code set the value afresh, and the highest that it had reached by then. */
  restarts: z.number(),
  peak: z.number(),
});
export type Tally = z.infer<typeof tallySchema>;

export const stateSchema = z.object({
  tallies: z.array(tallySchema),
  /** The numbers of the functions that ran. */
  ran: z.array(z.int()),
  /** Steps that were taken so often in a frame that only some were looked at. */
  sampled: z.array(z.int()),
  /** The kinds of code that ran without having been rewritten. */
  unread: z.array(z.enum(['unpacked', 'webassembly'])),
});
export type State = z.infer<typeof stateSchema>;
