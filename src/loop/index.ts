export {
  BLENDS,
  type Blend,
  Blended,
  extrapolate,
  interpolate,
  interpolateAngle,
} from './blend.ts';
export { type CapFramesOptions, capFrames, type FramesCap } from './cap-frames.ts';
export type { Frame } from './frame.ts';
export type { Cancel, Display, Host } from './host.ts';
export { type FramesLock, lockFrames } from './lock-frames.ts';
export { createLoop, type Loop } from './loop.ts';
export { MODEL_NAMES, type ModelName } from './models/index.ts';
export type { LoopOptions } from './options.ts';
export { type CapInForce, currentCap, watchCap } from './page/cap-in-force.ts';
export * from './power/index.ts';
export { PRESETS, type Preset, type PresetId } from './presets.ts';
export type { Rates } from './rate-meter.ts';
export type { Totals } from './running-totals.ts';
export {
  CAP_MODES,
  type CapMode,
  DEFAULT_SETTINGS,
  HIDDEN_POLICIES,
  type HiddenPolicy,
  type LoopSettings,
  PACER_NAMES,
  type PacerName,
  REMAINDERS,
  type Remainder,
  type SettingsChange,
  SMOOTHINGS,
  type Smoothing,
} from './settings.ts';
export { systemHost } from './system-host.ts';
export { TestClock, type TestClockOptions } from './test-clock.ts';
export { linkWorker, type WorkerLink } from './worker/link-worker.ts';
export type { Port } from './worker/port.ts';
export { serveLoop, type WorkerGame } from './worker/serve-loop.ts';
export { workerTimerHost } from './worker-timer-host.ts';
