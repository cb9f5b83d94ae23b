import { z } from 'zod';

// What the explorer's page script tells. It comes from an untrusted page, hence the schemas.

const words = z.string().transform((text) => text.slice(0, 200));
const point = { x: z.int().min(0).max(4096), y: z.int().min(0).max(4096) };

/** For each kind of thing put out since the last report, its sums and their times. */
export const outputSchema = z.array(z.tuple([words, z.array(z.tuple([z.number(), z.number()]))]));

export const pointSchema = z.object(point);
export type Point = z.infer<typeof pointSchema>;

/** Somewhere that may be worth a click. */
const targetSchema = z.object({
  ...point,
  /** Its text, or the name of its image or element. */
  label: words,
  /** The page itself marks a button and a slider as such. */
  type: z.enum(['label', 'button', 'slider']),
});
export type Target = z.infer<typeof targetSchema>;

const deviceSchema = z.enum(['keys', 'mouse', 'wheel', 'touch', 'gamepad']);
export type Device = z.infer<typeof deviceSchema>;

/** What a window offers a player at this moment. */
export const uiSchema = z.object({
  /** What it listens to. */
  devices: z.array(deviceSchema),
  /** Its largest canvas, or else all of it. */
  stage: z.object({ ...point, width: z.number(), height: z.number() }),
  /** Whether keys reach it only once it has been clicked. */
  needsFocus: z.boolean(),
  hasPointerLock: z.boolean(),
  targets: z.array(targetSchema),
});
export type Ui = z.infer<typeof uiSchema>;
