import { z } from 'zod';
import { placeSchema } from '../../../game/place-schema.ts';

// What one run of a game leaves behind. It comes from an untrusted page, hence the schemas.

const text = z.string().transform((value) => value.slice(0, 200));
const numbers = z.array(z.number());

/** The ways in which a thing can change. */
const CHANNELS = [
  'position',
  'rotation',
  'size',
  'value',
  'animation',
  'picture',
  'spawning',
] as const;
export type Channel = (typeof CHANNELS)[number];

/**
 * What is measured of a thing. A finding gives the last two as a `value`: how opaque it is, and how
 * many times it has changed, which is all that can be said of a probe such as a score.
 */
export const ASPECTS = [...CHANNELS, 'opacity', 'changes'] as const;
export type Aspect = (typeof ASPECTS)[number];

/** An odometer's log. The three lists run in step, and start at the first movement. */
const motionSchema = z.object({
  timesMs: numbers,
  /** Time spent moving, which leaves out long rests. */
  movingMs: numbers,
  distances: numbers,
  /** When it was last seen, moving or not. */
  endMs: z.number(),
  /** The diagonal of the box that holds the whole path. */
  reach: z.number(),
  /** 0 for a straight path, 1 for a random walk, 2 for turning back at every step. */
  roughness: z.number(),
  /** The usual time from one change to the next. */
  stepMs: z.number(),
  /** Nearly every step is a whole number of units, and the same as the one before. */
  wholeSteps: z.boolean(),
  /** Of a picture that blinks: a checksum of each that was shown, and when. */
  pictures: z.array(z.tuple([z.number(), z.number()])).optional(),
});
export type Motion = z.infer<typeof motionSchema>;

/** Straight lines through these points. Each has as many values as the thing has axes. */
const pathSchema = z.object({ timesMs: numbers, values: numbers });
export type Path = z.infer<typeof pathSchema>;

const trackSchema = z.object({
  /** What sort of thing it is, such as `circle`, and how it first looked, such as `#ff0000`. */
  kind: text,
  look: text,
  /** The colour or the image that it was first drawn with, where known. */
  paint: text,
  /** The name of a WebGL sprite's texture, where known. */
  label: text.optional(),
  /** Things that are drawn by the same code share this, in every run. */
  family: text,
  /** The calls that drew, made or moved it, innermost first, where known. */
  stack: z.array(placeSchema),
  start: numbers,
  /** The smallest change of position that means anything, in the units of `start`. */
  grain: z.number(),
  bornMs: z.number(),
  /** Most of a crowd are followed only for a while, and this is the end of that. */
  lastSeenMs: z.number(),
  isSampled: z.boolean().optional(),
  /** Where it went from `start`, if it moved and was followed throughout. */
  path: pathSchema.optional(),
  /** The left, the top and the two scales that turn its places into the page's, where known. */
  frame: numbers.length(4).optional(),
  /** Only the browser's own CSS or Web Animations moved it, which says nothing of the game. */
  isDeclared: z.boolean(),
  /** An aspect that is missing stood still. An `erratic` one changed, but has no speed. */
  motions: z.partialRecord(z.enum(ASPECTS), motionSchema.or(z.literal('erratic'))),
});
export type Track = z.infer<typeof trackSchema>;

/** A number in a text, or how many times a sound has been played or an error thrown. */
const signalSchema = z.object({
  id: text,
  kind: z.enum(['text', 'sound', 'error']),
  name: text,
  path: pathSchema,
});
export type Signal = z.infer<typeof signalSchema>;

/** The fills by one call that dimmed a whole canvas in place of clearing it. */
const fadeSchema = z.object({
  stack: z.array(placeSchema),
  fromMs: z.number(),
  toMs: z.number(),
  /** The time in which it went on, and how much it dimmed in that time, as a logarithm. */
  spanMs: z.number(),
  decay: z.number(),
});
export type Fade = z.infer<typeof fadeSchema>;

/** What one window, frame or worker drew. */
export const drawnSchema = z.object({
  tracks: z.array(trackSchema),
  /** Evidence of version 1 has neither these nor paths. */
  signals: z.array(signalSchema).optional(),
  fades: z.array(fadeSchema).optional(),
  /** Limits that left some things unseen, each in a sentence for the user. */
  limits: z.array(text),
  /** Crowds of which only some members were followed, each in a sentence for the user. */
  sampled: z.array(text),
  /** What was not as a player would have it, but left nothing unseen, each in a sentence. */
  remarks: z.array(text).optional(),
  /** Probes that never gave a number, with the last thing that went wrong. */
  failedProbes: z.array(z.object({ probe: text, reason: text })),
});
export type Drawn = z.infer<typeof drawnSchema>;
