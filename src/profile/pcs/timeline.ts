import { z } from 'zod';

// What a timed run leaves behind. It comes from an untrusted page, hence the schemas.

/** A frame in which the game drew, with all that its thread did until the next. */
const frameSchema = z.object({
  startMs: z.number(),
  /** As it was timed on this computer, and as long as it takes on the PC. */
  costMs: z.number(),
  workMs: z.number(),
  stallMs: z.number(),
  /** The time up to the last refresh that the game let pass without drawing. */
  passedMs: z.number(),
});
export type PcFrame = z.infer<typeof frameSchema>;

/** Of the page's thread, or of a worker. */
export const timelineSchema = z.object({
  realm: z.string(),
  frames: z.array(frameSchema),
  /** The turns that were long enough for another thread to be seen waiting for them. */
  longTurns: z.array(z.object({ startMs: z.number(), workMs: z.number() })),
  /** The totals of every turn, whether or not the game drew: its cost, and what others took. */
  costMs: z.number(),
  lostMs: z.number(),
  laps: z.array(z.tuple([z.number()], z.number())),
});
export type ThreadTimeline = z.infer<typeof timelineSchema>;

/** One frame that the browser really put on its screen. */
export const shownSchema = z.array(
  z.object({
    realMs: z.number(),
    /** From the browser's frame callback until it had laid out and painted the page. */
    paintMs: z.number(),
  }),
);
export type ShownFrames = z.infer<typeof shownSchema>;
