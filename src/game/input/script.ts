import { z } from 'zod';
import { MOST_PADS, PAD_AXES, PAD_BUTTONS } from './gamepad.ts';
import { findKey } from './keys.ts';

export const MAX_INPUT_EVENTS = 5000;
/** The most game time that a check runs, and so the latest that input can come. */
export const MAX_SECONDS = 120;
/** Exploring can spend more, since it returns to its best input and tries again from there. */
export const MAX_EXPLORE_SECONDS = 3600;
export const MOST_FINGERS = 10;
/** Three frames at 30 Hz, so that a game which polls its keys sees the press at every rate. */
export const TAP_MS = 100;

const atMs = z
  .number()
  .min(0)
  .max(MAX_SECONDS * 1000);
const pixels = z.number().min(-10_000).max(10_000);
const place = { x: pixels, y: pixels };
const shift = { dx: pixels, dy: pixels };
const side = z.int().min(100).max(4096);

export const inputEventSchema = z.discriminatedUnion('type', [
  z.object({
    atMs,
    type: z.enum(['keydown', 'keyup']),
    key: z.string().refine(findKey, 'this is not the name of a key'),
  }),
  z.object({
    atMs,
    type: z.enum(['pointerdown', 'pointerup']),
    ...place,
    /** The left one, if there is none. */
    button: z.enum(['middle', 'right']).optional(),
  }),
  z.object({ atMs, type: z.literal('pointermove'), ...place }),
  /** The wheel turns, wherever the pointer is. */
  z.object({ atMs, type: z.literal('wheel'), ...shift }),
  /** The mouse moves under pointer lock. */
  z.object({ atMs, type: z.literal('look'), ...shift }),
  z.object({
    atMs,
    type: z.enum(['touchstart', 'touchmove', 'touchend']),
    finger: z.int().min(1).max(MOST_FINGERS),
    ...place,
  }),
  z
    .object({
      atMs,
      type: z.literal('gamepad'),
      pad: z.int().min(1).max(MOST_PADS),
      control: z.enum([...PAD_BUTTONS, ...PAD_AXES]),
      value: z.number().min(-1).max(1),
    })
    .refine(({ control, value }) => value >= 0 || PAD_AXES.includes(control), {
      path: ['value'],
      error: 'a button goes from 0 to 1',
    }),
]);
export type InputEvent = z.infer<typeof inputEventSchema>;
/** The events that have one of these types. */
export type EventOf<Type extends InputEvent['type']> = InputEvent & { type: Type };

export const inputScriptSchema = z.object({
  /** The size of the page, which decides what a click lands on. */
  viewport: z.object({ width: side, height: side }).default({ width: 1280, height: 720 }),
  events: z.array(inputEventSchema).max(MAX_INPUT_EVENTS),
});
export type InputScript = z.infer<typeof inputScriptSchema>;

export const NO_INPUT: InputScript = inputScriptSchema.parse({ events: [] });

/** Adds events to a script, keeping it in order of time. */
export function withEvents(script: InputScript, events: InputEvent[]): InputScript {
  return { ...script, events: [...script.events, ...events].sort((a, b) => a.atMs - b.atMs) };
}
