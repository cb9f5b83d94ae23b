/** How far apart two runs may be and still be one game. */
export interface Tolerance {
  /** How early or late a thing may be, and the share of the time so far that is added to that. */
  windowMs: number;
  windowShare: number;
  /** A gap is large from so many grains, if it is also this share of the thing's range that way. */
  grains: number;
  rangeShare: number;
}

/**
 * Beyond this, a player would call it another game: 30 px, and a fifth of the way that the thing
 * goes. The window forgives two slow frames, and timers that each end up to a frame late.
 */
export const ANOTHER_WAY: Tolerance = {
  windowMs: 70,
  windowShare: 0.05,
  grains: 12,
  rangeShare: 0.2,
};

/** Within this, a difference is no more than the length of a step explains. */
export const STEP_ERROR: Tolerance = {
  windowMs: 70,
  windowShare: 0.02,
  grains: 6,
  rangeShare: 0.1,
};

/** Two versions of a game at one rate have no step error between them: 10 px, and a twentieth. */
export const SAME_RATE: Tolerance = {
  windowMs: 50,
  windowShare: 0.02,
  grains: 4,
  rangeShare: 0.05,
};

export function widened(tolerance: Tolerance, byMs: number): Tolerance {
  return { ...tolerance, windowMs: tolerance.windowMs + byMs };
}

export function windowAt({ windowMs, windowShare }: Tolerance, timeMs: number): number {
  return windowMs + windowShare * timeMs;
}
