import { z } from 'zod';
import { GPU_CHOICES } from '../../../bridge/power.ts';

/** `uncapped` is left out: under a cap it is `eco`. */
export const SURVEYED_PACERS = ['display', 'eco', 'precise', 'textbook', 'main'] as const;

const pacerSchema = z.object({
  pacer: z.enum(SURVEYED_PACERS),
  fps: z.number(),
  medianOvershootMs: z.number(),
  p99OvershootMs: z.number(),
  medianErrorMs: z.number(),
});
export type PacerFigures = z.infer<typeof pacerSchema>;

export const surveySchema = z.object({
  /** Missing in a browser, as is `mainClockUncertaintyMs`. */
  system: z
    .object({
      os: z.string(),
      cpu: z.string(),
      cores: z.number(),
      electron: z.string(),
      launchedWith: z.object({ gpu: z.enum(GPU_CHOICES), vsync: z.boolean() }),
    })
    .optional(),
  cores: z.number(),
  graphics: z.union([
    z.object({ kind: z.enum(['gpu', 'software']), renderer: z.string() }),
    z.object({ kind: z.literal('unavailable'), reason: z.string() }),
  ]),
  /** Missing where frame callbacks keep to no grid. */
  refreshHz: z.number().optional(),
  timestampNoiseMs: z.number(),
  clockGrainMs: z.number(),
  mainClockUncertaintyMs: z.number().optional(),
  timerGrainMs: z.number(),
  timerOvershootMs: z.number(),
  pacers: z.array(pacerSchema),
  /** False on battery, where `precise` is no better than `eco`. */
  maySpin: z.boolean(),
  /** Processor time. What a GPU does is not seen, and the warning says when that seems to matter. */
  scene: z.object({
    setup: z.string(),
    updateMs: z.number(),
    renderMs: z.number(),
    warning: z.string().optional(),
  }),
});
export type ComputerSurvey = z.infer<typeof surveySchema>;
