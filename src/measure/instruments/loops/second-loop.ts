import { z } from 'zod';
import { placeSchema } from '../../../game/place-schema.ts';

/** A loop that does again what another does. */
const secondLoopSchema = z.object({
  startedMs: z.number(),
  /** The calls that started it, innermost first. */
  stack: z.array(placeSchema),
  isInterval: z.boolean(),
});
export type SecondLoop = z.infer<typeof secondLoopSchema>;

export const loopsSchema = z.object({
  doubled: z.array(secondLoopSchema),
  /** The page ran under `lockFrames`. */
  isLocked: z.boolean(),
});
export type Loops = z.infer<typeof loopsSchema>;
