import { z } from 'zod';
import { section } from '../../bridge/settings.ts';
import {
  BLENDS,
  CAP_MODES,
  DEFAULT_SETTINGS,
  MODEL_NAMES,
  PACER_NAMES,
  type PowerDecision,
  PRESETS,
  type PresetId,
  REMAINDERS,
  type SettingsChange,
  SMOOTHINGS,
  underPolicy,
} from '../../loop/index.ts';
import { DEFAULT_SCENE, SCENES } from '../../scenes/index.ts';

/** What the controls accept. The library itself takes more. */
export const RANGES = {
  tickRate: { min: 1, max: 1000 },
  maxFps: { min: 1, max: 1000 },
  maxDeltaMs: { min: 1, max: 10_000 },
  maxWorkMs: { min: 1, max: 1000 },
  maxTicksPerFrame: { min: 1, max: 10_000 },
  timeScale: { min: 0.1, max: 4 },
  maxSpinMs: { min: 0, max: 4 },
  restMs: { min: 0, max: 100 },
  wakeEveryS: { min: 0.1, max: 60 },
  bodies: { min: 1, max: 10_000 },
};

function within(name: keyof typeof RANGES): z.ZodNumber {
  return z.number().min(RANGES[name].min).max(RANGES[name].max);
}

/** What a preset decides. JSON has no `Infinity`, so `null` stands for no limit. */
const loopSchema = z.object({
  model: z.enum(MODEL_NAMES).default(PRESETS.recommended.options.model),
  blend: z.enum(BLENDS).default(PRESETS.recommended.blend),
  pacer: z.enum([...PACER_NAMES, 'main']).default(DEFAULT_SETTINGS.pacer),
  tickRate: within('tickRate').default(DEFAULT_SETTINGS.tickRate),
  smoothing: z.enum(SMOOTHINGS).default(DEFAULT_SETTINGS.smoothing),
  remainder: z.enum(REMAINDERS).default(DEFAULT_SETTINGS.remainder),
  maxDeltaMs: within('maxDeltaMs').default(DEFAULT_SETTINGS.maxDeltaMs),
  maxWorkMs: within('maxWorkMs').nullable().default(DEFAULT_SETTINGS.maxWorkMs),
  maxTicksPerFrame: within('maxTicksPerFrame')
    .nullable()
    .default(DEFAULT_SETTINGS.maxTicksPerFrame),
  restMs: within('restMs').default(DEFAULT_SETTINGS.restMs),
});

const liveSchema = loopSchema.extend({
  scene: z.enum(SCENES.map(({ id }) => id)).default(DEFAULT_SCENE.id),
  bodies: within('bodies').int().nullable().default(null),
  maxFps: within('maxFps').nullable().default(null),
  capMode: z.enum(CAP_MODES).default(DEFAULT_SETTINGS.capMode),
  maxSpinMs: within('maxSpinMs').default(DEFAULT_SETTINGS.maxSpinMs),
  timeScale: within('timeScale').default(DEFAULT_SETTINGS.timeScale),
  wakeEveryS: within('wakeEveryS').nullable().default(null),
});

export type LiveSettings = z.infer<typeof liveSchema>;

export const liveSection = section('live', liveSchema);

/**
 * The lab's own bound on catching up, whatever the loop's. It lets a spiral of death be seen and
 * felt, while the controls still answer three times a second.
 */
export const MAX_CATCH_UP_MS = 300;

export function sleeps(pacer: LiveSettings['pacer']): boolean {
  return pacer !== 'display' && pacer !== 'uncapped';
}

export function presetSettings(id: PresetId): Partial<LiveSettings> {
  const { options, blend } = PRESETS[id];
  const stored = Object.entries(options).map(([name, value]) => [
    name,
    value === Infinity ? null : value,
  ]);
  return loopSchema.parse({ ...Object.fromEntries(stored), blend });
}

export function matchingPreset(live: LiveSettings): PresetId | undefined {
  return (Object.keys(PRESETS) as PresetId[]).find((id) =>
    Object.entries(presetSettings(id)).every(
      ([name, value]) => live[name as keyof LiveSettings] === value,
    ),
  );
}

/** The library's settings for what the controls say, as far as the power policy allows. */
export function loopSettings(live: LiveSettings, policy: PowerDecision): SettingsChange {
  const { tickRate, capMode, smoothing, remainder, maxDeltaMs, timeScale, restMs } = live;
  const own: SettingsChange = {
    ...{ tickRate, capMode, smoothing, maxDeltaMs, timeScale, restMs },
    remainder: live.model === 'semi-fixed' ? remainder : 'carry',
    // `main` is `eco` on a host that sleeps in the main process.
    pacer: live.pacer === 'main' ? 'eco' : live.pacer,
    maxFps: live.maxFps ?? Infinity,
    maxSpinMs: live.maxSpinMs,
    maxWorkMs: Math.min(live.maxWorkMs ?? Infinity, MAX_CATCH_UP_MS),
    maxTicksPerFrame: live.maxTicksPerFrame ?? Infinity,
  };
  return underPolicy(own, policy);
}
