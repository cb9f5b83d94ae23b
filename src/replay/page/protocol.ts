import { z } from 'zod';
import type { DrawnSettings } from '../../measure/instruments/drawn/following.ts';
import type { Repeat } from '../../profile/page/settings.ts';
import type { Box } from '../film.ts';

/** What to take pictures of, from when, and how many a second. */
export interface CameraSettings {
  box: Box;
  fromMs: number;
  copies: number;
}

export interface FilmSettings {
  drawn: DrawnSettings;
  /** With none, the run finds the box. */
  camera?: CameraSettings | undefined;
  maxFps?: number | undefined;
  /** Repeats a profile's run on a PC. */
  repeat?: Repeat | undefined;
}

const side = z.number().min(1).max(10_000);
export const boxSchema = z.object({ x: z.number(), y: z.number(), width: side, height: side });

const shownSchema = z.object({
  pictures: z.array(z.object({ atMs: z.number(), jpeg: z.base64(), box: boxSchema })),
  /** More is in view than one canvas, which only the browser can picture. */
  needsScreenshot: z.boolean(),
  hasChanged: z.boolean(),
});
export type CameraReport = z.output<typeof shownSchema>;

/** What a window or worker has done since it was last asked. Only the top window shows anything. */
export const filmedSchema = z.object({
  framesMs: z.array(z.number()),
  shown: shownSchema.optional(),
});
