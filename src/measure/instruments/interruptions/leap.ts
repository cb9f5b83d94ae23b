import { z } from 'zod';
import { placeSchema } from '../../../game/place-schema.ts';

/** A value of the game's state that took in all the time of an interruption at once. */
const leapSchema = z.object({
  site: z.int(),
  callers: z.array(placeSchema),
  /** The name of its property or variable. */
  key: z.string().transform((key) => key.slice(0, 100)),
  /** In one long step, in many ordinary ones, or by ceasing to be a finite number. */
  how: z.enum(['step', 'catch-up', 'not-finite']),
  /** How much it changed by in a second, just before. */
  speed: z.number(),
  /** The length of the long step, or the milliseconds that the ordinary ones were worth. */
  size: z.number(),
});
export type Leap = z.infer<typeof leapSchema>;

const aftermathSchema = z.object({
  leaps: z.array(leapSchema),
  /** The longest that one frame then took, in real time. */
  longestFrameMs: z.number(),
});
export type Aftermath = z.infer<typeof aftermathSchema>;

export const interruptionsSchema = z.object({ stall: aftermathSchema, hidden: aftermathSchema });
export type Interruptions = z.infer<typeof interruptionsSchema>;
