/** In a plan's `settings`. There is no `maxFps` in an uncapped run. */
export interface CapSettings {
  maxFps?: number | undefined;
}

/** The global through which a window in real time tells how it is doing. */
export const TALLY_NAME = '__looplabTally';

export interface FrameTally {
  /** The most that any one window or frame of the game has been given. */
  frames: number;
  /** The rate of the page's own `lockFrames`. */
  lockRate: number | undefined;
  /** Where the page tried to go. */
  leftFor: string | undefined;
}
