import { z } from 'zod';
import {
  BLENDS,
  type Blend,
  CAP_MODES,
  type LoopSettings,
  MODEL_NAMES,
  type ModelName,
  PACER_NAMES,
  PRESETS,
  type Preset,
  type PresetId,
  REMAINDERS,
  SMOOTHINGS,
} from '../loop/index.ts';

/** A model with its defaults, or one of the classic presets. */
export type LoopId = ModelName | PresetId;
export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];
export const LOOP_IDS: readonly LoopId[] = [...MODEL_NAMES, ...PRESET_IDS];

/** The least and the most that each option may be in the lab, where every run has to end. */
export const TUNING_RANGES = {
  tickRate: [1, 2000],
  maxFps: [1, 10_000],
  maxDeltaMs: [1, 3_600_000],
  maxWorkMs: [0.1, 3_600_000],
  maxTicksPerFrame: [1, 1_000_000],
  timeScale: [0.01, 100],
  maxSpinMs: [0, 100],
  restMs: [0, 1000],
} as const;

function ranged(name: keyof typeof TUNING_RANGES): z.ZodNumber {
  const [min, max] = TUNING_RANGES[name];
  return z.number().min(min).max(max);
}

export const tuningSchema = z
  .strictObject({
    tickRate: ranged('tickRate'),
    /** JSON has no `Infinity`, so `null` lifts the cap of an earlier tuning. */
    maxFps: ranged('maxFps').nullable(),
    capMode: z.enum(CAP_MODES),
    pacer: z.enum(PACER_NAMES),
    smoothing: z.enum(SMOOTHINGS),
    maxDeltaMs: ranged('maxDeltaMs'),
    maxWorkMs: ranged('maxWorkMs'),
    maxTicksPerFrame: ranged('maxTicksPerFrame'),
    remainder: z.enum(REMAINDERS),
    timeScale: ranged('timeScale'),
    maxSpinMs: ranged('maxSpinMs'),
    restMs: ranged('restMs'),
    blend: z.enum(BLENDS),
  })
  .partial();

/** Options of `createLoop` to put over a loop's own, and how to draw between ticks. */
export type Tuning = z.infer<typeof tuningSchema>;

/** Everything about a loop but the game in it. */
export interface LoopPlan {
  id: LoopId;
  model: ModelName;
  /** What to give `createLoop`. */
  settings: Partial<LoopSettings>;
  blend: Blend;
  /** What was asked for beyond the loop's own options. */
  tuning: Tuning;
}

/** Later tunings win over earlier ones. */
export function planLoop(id: LoopId, ...tunings: Tuning[]): LoopPlan {
  const { options, blend: usualBlend } = presetOf(id);
  const given = tunings.flatMap(Object.entries).filter(([, value]) => value !== undefined);
  const tuning: Tuning = Object.fromEntries(given);
  const tuned = { ...options, ...tuning };
  const { model, blend = usualBlend, maxFps, ...uncapped } = tuned;
  const settings = maxFps ? { maxFps, ...uncapped } : uncapped;
  return { id, model, settings, blend: drawsBetweenTicks(tuned) ? blend : 'none', tuning };
}

/** Whether frames can fall between ticks, which is what blending is for. */
export function drawsBetweenTicks({
  model,
  remainder,
}: Pick<Preset['options'], 'model' | 'remainder'>): boolean {
  return model === 'async' || (model === 'semi-fixed' && remainder !== 'spend');
}

export function isPreset(id: LoopId): id is PresetId {
  return Object.hasOwn(PRESETS, id);
}

function presetOf(id: LoopId): Pick<Preset, 'options' | 'blend'> {
  if (isPreset(id)) return PRESETS[id];
  // What defines the fixed model is that it sleeps out the rest of each period.
  const options = id === 'fixed' ? { model: id, pacer: 'eco' as const } : { model: id };
  return { options, blend: 'interpolate' };
}

/** "maxFps 30, pacer eco", or nothing. */
export function describeTuning(tuning: object): string {
  return Object.entries(tuning)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} ${value ?? 'none'}`))
    .join(', ');
}
