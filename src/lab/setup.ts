import { InputError } from '../common/input-error.ts';
import { count } from '../common/sizes.ts';
import { sum } from '../common/statistics.ts';
import { DEFAULT_SETTINGS, type LoopSettings } from '../loop/index.ts';
import { findScene, type Simulation } from '../scenes/index.ts';
import { MAX_FRAMES, MAX_SECONDS, MAX_TICKS } from './limits.ts';
import type { LoopPlan } from './loops.ts';
import type { Pc } from './machine.ts';
import { TASK_GAP_MS } from './virtual/host.ts';

/** Long enough to meet the beat of a 59.94 Hz screen, which comes every 16.7 s. */
export const DEFAULT_SECONDS = 20;
export const DEFAULT_SEED = 1;
/** A busy player's key presses in a second. */
export const DEFAULT_INPUT_RATE = 5;

/** The least and the most that each may be. */
export const RUN_RANGES = {
  seed: [0, 2 ** 32 - 1],
  seconds: [0.1, MAX_SECONDS],
  ticks: [1, MAX_TICKS],
  inputRate: [0, 100],
} as const;

/** One loop on one machine: all that a run depends on. */
export interface RunSetup {
  loop: LoopPlan;
  pc: Pc;
  scene: string;
  bodies?: number | undefined;
  seed: number;
  /** Key presses a second. They time the input and wake `event`, and leave the scene alone. */
  inputRate: number;
  /** Without this or `ticks`, a recording plays once and a virtual PC runs `DEFAULT_SECONDS`. */
  seconds?: number | undefined;
  ticks?: number | undefined;
}

export function settingsOf({ loop }: RunSetup): LoopSettings {
  return { ...DEFAULT_SETTINGS, ...loop.settings };
}

export function createWorld({ scene, seed, bodies }: RunSetup): Promise<Simulation> {
  return findScene(scene).create({ seed, bodies });
}

/** The reference takes constant steps at the tick rate. This is the loop's sum, to the last bit. */
export function referenceStepS(setup: RunSetup): number {
  return 1000 / settingsOf(setup).tickRate / 1000;
}

/** The time at which the run ends, whatever happens. Throws at once if it is past a limit. */
export function horizonMs(setup: RunSetup): number {
  const { seconds, ticks, pc } = setup;
  if (ticks !== undefined) return 1000 * MAX_SECONDS;
  const longestS = longestSeconds(setup);
  const naturalS = pc.frameTimesMs ? sum(pc.frameTimesMs) / 1000 : DEFAULT_SECONDS;
  if (seconds === undefined) return 1000 * Math.min(naturalS, longestS);
  if (seconds <= longestS) return 1000 * seconds;
  throw new InputError(
    `${setup.loop.id} on ${pc.name} can run for at most ${count(longestS)} s. ${LIMITS}`,
  );
}

export const LIMITS = `A run is limited to ${count(MAX_SECONDS)} s, ${count(MAX_FRAMES)} frames and ${count(MAX_TICKS)} ticks.`;

function longestSeconds(setup: RunSetup): number {
  const { tickRate, timeScale } = settingsOf(setup);
  const ticksS = MAX_TICKS / (tickRate * timeScale);
  // A loop may run a frame or a tick ahead, and the last second leaves room for that.
  return Math.min(MAX_SECONDS, Math.floor(Math.min(MAX_FRAMES / fastestFps(setup), ticksS)) - 1);
}

function fastestFps(setup: RunSetup): number {
  const { pc } = setup;
  const { pacer, maxFps, tickRate } = settingsOf(setup);
  const fps = Math.min(maxFps, 1000 / (pc.renderMs + TASK_GAP_MS));
  if (pc.frameTimesMs) return Math.min(fps, pc.refreshHz);
  if (pacer === 'display') return pc.sync === 'off' ? fps : Math.min(fps, pc.refreshHz);
  return pacer === 'uncapped' || maxFps < Infinity ? fps : Math.min(fps, tickRate);
}
