import { z } from 'zod';
import { machineSchema } from '../../lab/machine.ts';
import { checkOptionsSchema } from '../../measure/options.ts';

/** From a PC ten times as fast as this one to one that no browser would start on. */
export const SLOWDOWN_RANGE = [0.1, 100] as const;
export const MAX_FPS_RANGE = [1, 1000] as const;
/** Each takes two runs of the game. */
export const MAX_PCS = 64;

const slowdown = z.number().min(SLOWDOWN_RANGE[0]).max(SLOWDOWN_RANGE[1]).optional();

/** A preset, a user's machine or a capture. */
export const pcSchema = z.object({
  ...machineSchema.shape,
  id: z.string().min(1),
  frameTimesMs: z.custom<Float64Array>((value) => value instanceof Float64Array).optional(),
  /** As that of the options, for this PC alone. */
  slowdown,
});

export type ProfiledPc = z.output<typeof pcSchema>;

export const profileOptionsSchema = checkOptionsSchema.extend({
  /** With none, it is every preset, or this computer alone if there is a `slowdown`. */
  pcs: z.array(pcSchema).max(MAX_PCS),
  /** How many times slower than this computer each PC is, whatever its processor's score. */
  slowdown,
  /** Runs the game under `capFrames`. */
  maxFps: z.number().min(MAX_FPS_RANGE[0]).max(MAX_FPS_RANGE[1]).optional(),
});
export type ProfileOptions = z.output<typeof profileOptionsSchema>;
