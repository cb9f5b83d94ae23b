import { z } from 'zod';
import { placeSchema } from '../../../game/place-schema.ts';
import { LIBRARY_RULE_IDS } from './library-rules.ts';

// What the state instrument leaves behind. It comes from an untrusted page, hence the schemas.

/** The logarithms of a series of sizes, one for each turn of the game. */
const sizesSchema = z.object({
  count: z.number(),
  mean: z.number(),
  /** Their standard deviation. */
  spread: z.number(),
  /** The plain mean of the sizes themselves. */
  plainMean: z.number().optional(),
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
  /** The share of its turns that came straight after a move of the mouse, its wheel or a finger. */
  afterMouse: z.number().optional(),
  /** The multiples of `PULSE_SLOT_MS` at which it was being taken. */
  slots: z.array(z.int()).optional(),
});
export type Tally = z.infer<typeof tallySchema>;

/** The tests of a random value that one place made under one chain of callers. */
const chanceTallySchema = z.object({
  site: z.int(),
  callers: z.array(placeSchema),
  /** The turns in which it made any, and the mean time between those, leaving out rests. */
  turns: z.number(),
  gapMs: z.number(),
  tests: z.number(),
  hits: z.number(),
  /** The mean of what the values were compared with, and their range. */
  bound: z.number(),
  lowest: z.number(),
  highest: z.number(),
});
export type ChanceTally = z.infer<typeof chanceTallySchema>;

export const stateSchema = z.object({
  tallies: z.array(tallySchema),
  chances: z.array(chanceTallySchema).optional(),
  /** The calls that were found to go into a known library. */
  calls: z.array(z.object({ site: z.int(), rule: z.enum(LIBRARY_RULE_IDS) })).optional(),
  /** The numbers of the functions that ran. */
  ran: z.array(z.int()),
  /** Steps that were taken so often in a frame that only some were looked at. */
  sampled: z.array(z.int()),
  /** The kinds of code that ran without having been rewritten. */
  unread: z.array(z.enum(['unpacked', 'webassembly'])),
});
export type State = z.infer<typeof stateSchema>;
