import { FrameStepper } from './lock/frame-stepper.ts';
import { pageLock } from './page/frame-source.ts';
import { refuse } from './refuse.ts';

/** The rate that most games which go by frames were tuned at. */
const DEFAULT_RATE = 60;
/** A browser's clocks can be as coarse as a millisecond. */
const MAX_RATE = 1000;

/** A lock on a page's frames. */
export interface FramesLock {
  /** Steps in a second. */
  readonly rate: number;
  /** Gives the page its own frames and clocks back, unless another lock still holds. */
  stop(): void;
}

/**
 * Runs the page's frame callbacks `rate` times a second on any screen: it skips refreshes on a fast
 * one, and catches up on a slow PC. Call it before the game or its engine loads.
 */
export function lockFrames(rate: number = DEFAULT_RATE): FramesLock {
  if (typeof rate !== 'number' || !(rate >= 1 && rate <= MAX_RATE)) {
    refuse(`rate must be a number from 1 to ${MAX_RATE}, not the ${typeof rate} ${rate}`);
  }
  if (!globalThis.requestAnimationFrame) refuse('lockFrames needs requestAnimationFrame');
  const lock = pageLock() ?? new FrameStepper(rate);
  if (lock.rate !== rate) refuse(`the page is already locked at a rate of ${lock.rate}`);
  return { rate, stop: lock.hold() };
}
