import type { Blend } from './blend.ts';
import type { ModelName } from './models/index.ts';
import type { LoopSettings } from './settings.ts';

/** A named set of options. Spread `options` into `createLoop`, and draw with `blend`. */
export interface Preset {
  name: string;
  summary: string;
  options: { model: ModelName } & Partial<LoopSettings>;
  blend: Blend;
}

/** The clamp that textbooks give. */
const TEXTBOOK_CLAMP_MS = 1000;

/** Raw deltas, and a catch-up that nothing bounds but the clamp. */
const RAW = {
  smoothing: 'off',
  maxDeltaMs: TEXTBOOK_CLAMP_MS,
  maxWorkMs: Infinity,
  maxTicksPerFrame: Infinity,
} as const;

export type PresetId =
  | 'recommended'
  | 'textbook-fixed'
  | 'textbook-variable'
  | 'textbook-semi-fixed'
  | 'ticks-and-frames'
  | 'time-slices';

export const PRESETS: Readonly<Record<PresetId, Preset>> = {
  recommended: {
    name: 'Recommended',
    summary: 'The defaults: constant steps, a clock locked to the display, bounded catch-up.',
    options: { model: 'semi-fixed' },
    blend: 'interpolate',
  },
  'textbook-fixed': {
    name: 'Textbook fixed',
    summary: '60 updates a second, with a plain timer for the rest of each period.',
    options: { model: 'fixed', pacer: 'textbook', smoothing: 'off' },
    blend: 'none',
  },
  'textbook-variable': {
    name: 'Textbook variable',
    summary: 'Each update is as long as the running average of frame times, up to a second.',
    options: { model: 'variable', maxDeltaMs: TEXTBOOK_CLAMP_MS, smoothing: 'running-average' },
    blend: 'none',
  },
  'textbook-semi-fixed': {
    name: 'Textbook semi-fixed',
    summary: 'Raw deltas, extrapolated drawing, and nothing to stop the spiral of death.',
    options: { model: 'semi-fixed', ...RAW },
    blend: 'extrapolate',
  },
  'ticks-and-frames': {
    name: 'Ticks and frames',
    summary: '60 ticks a second, and frames as fast as they come with a 2 ms sleep in each.',
    options: { model: 'semi-fixed', ...RAW, pacer: 'uncapped', restMs: 2 },
    blend: 'none',
  },
  'time-slices': {
    name: 'Time slices',
    summary: 'Steps of 1 ms, too short to need blending, and one draw in each frame.',
    options: { model: 'semi-fixed', ...RAW, tickRate: 1000 },
    blend: 'none',
  },
};
