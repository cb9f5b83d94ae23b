import { MAX_DELTA_MS, MAX_WORK_MS } from './models/bounds.ts';

export const PACER_NAMES = ['display', 'eco', 'precise', 'textbook', 'uncapped'] as const;
export const CAP_MODES = ['exact', 'even', 'auto'] as const;
export const SMOOTHINGS = ['display-locked', 'off', 'mean-of-two', 'running-average'] as const;
export const REMAINDERS = ['carry', 'spend'] as const;
export const HIDDEN_POLICIES = ['pause', 'tick'] as const;

export type PacerName = (typeof PACER_NAMES)[number];
export type CapMode = (typeof CAP_MODES)[number];
export type Smoothing = (typeof SMOOTHINGS)[number];
export type Remainder = (typeof REMAINDERS)[number];
export type HiddenPolicy = (typeof HIDDEN_POLICIES)[number];

/** Everything that can change while a loop runs. */
export interface LoopSettings {
  /** Updates per second of game time, in the models that have a constant step. */
  tickRate: number;
  /** The most frames to draw in a second. `Infinity` is no cap. */
  maxFps: number;
  /**
   * How the `display` pacer meets the cap: `exact` on average, `even` on a divisor of the refresh
   * rate, or `auto`, which is even and also steps down while frames keep missing.
   */
  capMode: CapMode;
  /** What starts each frame: `loop.advance`, if `manual`. With no screen, `display` is `eco`. */
  pacer: PacerName | 'manual';
  /** How measured frame times are steadied before the game sees them. */
  smoothing: Smoothing;
  /** The clamp: the most real time that one frame may feed the game. The rest is dropped. */
  maxDeltaMs: number;
  /** Catching up stops once a frame has spent this long on updates. */
  maxWorkMs: number;
  /** Catching up stops once a frame has run this many updates. */
  maxTicksPerFrame: number;
  /** `semi-fixed` can `carry` a part step forward, or `spend` it at once, which is not repeatable. */
  remainder: Remainder;
  /** Game seconds per real second. */
  timeScale: number;
  /** Game time stands still, and drawing goes on. */
  paused: boolean;
  /** While hidden: `pause` everything, or `tick` on timers without drawing. */
  whenHidden: HiddenPolicy;
  /** The longest that the `precise` pacer may spin before a frame. Use 0 on battery. */
  maxSpinMs: number;
  /** How long the `uncapped` pacer sleeps after each frame. */
  restMs: number;
}

/** Some settings. One given as `undefined` goes back to its default. */
export type SettingsChange = { [Name in keyof LoopSettings]?: LoopSettings[Name] | undefined };

export const DEFAULT_SETTINGS: Readonly<LoopSettings & { pacer: PacerName }> = {
  // The most common refresh rate, so most players get one tick in each frame.
  tickRate: 60,
  maxFps: Infinity,
  // A cap gives the rate that was asked for, unless told otherwise.
  capMode: 'exact',
  // Only frame callbacks know when a picture reaches the screen.
  pacer: 'display',
  // It steps aside wherever it cannot help, so it is never worse than raw deltas.
  smoothing: 'display-locked',
  maxDeltaMs: MAX_DELTA_MS,
  maxWorkMs: MAX_WORK_MS,
  // A backstop for clocks too coarse to show the time spent.
  maxTicksPerFrame: 1000,
  // Equal steps are what make a run repeatable.
  remainder: 'carry',
  timeScale: 1,
  paused: false,
  // Nobody is watching, so use no power.
  whenHidden: 'pause',
  // Covers a 1 ms timer grid, for at most a tenth of a core at 60 FPS.
  maxSpinMs: 1.5,
  restMs: 0,
};

/** Copies the settings out of `change`, and ignores anything else in it. */
export function applySettings<Name extends keyof LoopSettings>(
  settings: Pick<LoopSettings, Name>,
  change: SettingsChange,
): void {
  for (const name in settings) {
    if (name in change) settings[name] = (change[name] ?? DEFAULT_SETTINGS[name]) as never;
  }
}
