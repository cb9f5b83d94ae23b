import { median, percentile } from '../../../common/statistics.ts';

/** An odd number of steps, enough to outvote one in which the thread was interrupted. */
const CLOCK_STEPS = 15;
/** The difference of two errors, each even over ±1, is within this of 0 half of the time. */
const MEDIAN_DIFFERENCE = 2 - Math.SQRT2;

/** The step in which a clock moves. It spins for as long as those steps take. */
export function clockGrainMs(now: () => number): number {
  const stepsMs: number[] = [];
  for (let lastMs = now(); stepsMs.length < CLOCK_STEPS; ) {
    const nowMs = now();
    if (nowMs > lastMs) stepsMs.push(nowMs - lastMs);
    lastMs = nowMs;
  }
  return median(stepsMs);
}

/** How far frame timestamps stray either way. Medians keep missed frames out of it. */
export function timestampNoiseMs(deltasMs: readonly number[]): number {
  const periodMs = median(deltasMs);
  return median(deltasMs.map((deltaMs) => Math.abs(deltaMs - periodMs))) / MEDIAN_DIFFERENCE;
}

/**
 * A timer that wakes on a grid is late by an amount spread evenly over one step of it. So the
 * middle half of its overshoots spans half a step, and what the grid does not explain is left over.
 */
export function timerShape(overshootsMs: readonly number[]): {
  timerGrainMs: number;
  timerOvershootMs: number;
} {
  const timerGrainMs = 2 * (percentile(overshootsMs, 75) - percentile(overshootsMs, 25));
  return { timerGrainMs, timerOvershootMs: Math.max(0, median(overshootsMs) - timerGrainMs / 2) };
}
