import { z } from 'zod';
import { DEVICES } from './terms.ts';

// What the explorer's page script tells. It comes from an untrusted page, hence the schemas.

const words = z.string().transform((text) => text.slice(0, 200));
const point = { x: z.int().min(0).max(4096), y: z.int().min(0).max(4096) };

/** For each kind of thing shown since the last report, a hash of where and how it was shown. */
export const pictureSchema = z.array(z.tuple([words, z.number()]));
export type Picture = z.infer<typeof pictureSchema>;

export const pointSchema = z.object(point);
export type Point = z.infer<typeof pointSchema>;

/** Somewhere that may be worth a click. */
export const targetSchema = z.object({
  ...point,
  /** Its text, or the name of its image or element. */
  label: words,
  /** Whether the page itself marks it as a thing to click. */
  isButton: z.boolean(),
});
export type Target = z.infer<typeof targetSchema>;

/** What a window offers a player at this moment. */
export const offerSchema = z.object({
  /** What it listens to. */
  devices: z.array(z.enum(DEVICES)),
  /** Its largest canvas, or else all of it. */
  stage: z.object({ ...point, width: z.number(), height: z.number() }),
  /** Whether keys reach it only once it has been clicked. */
  needsFocus: z.boolean(),
  hasPointerLock: z.boolean(),
  targets: z.array(targetSchema),
});
export type Offer = z.infer<typeof offerSchema>;
