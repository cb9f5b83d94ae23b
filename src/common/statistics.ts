/** Every statistic of no values is NaN, except their sum. */
export type Values = ArrayLike<number> & Iterable<number>;

/** Tools disagree on what a 1% low is, so this goes wherever the figure is shown. */
export const ONE_PERCENT_LOW_DEFINITION = 'the average FPS of the slowest 1% of frames';

export interface FrameStatistics {
  frames: number;
  durationMs: number;
  /** Frames over time, which is lower than the mean of each frame's rate. */
  fps: number;
  /** See `ONE_PERCENT_LOW_DEFINITION`. */
  onePercentLowFps: number;
  meanMs: number;
  medianMs: number;
  p95Ms: number;
  p99Ms: number;
  maxMs: number;
}

export function sum(values: Values): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index] ?? 0;
  return total;
}

export function mean(values: Values): number {
  return sum(values) / values.length;
}

/** The mean of the values that are not NaN. */
export function meanOfKnown(values: Values): number {
  let total = 0;
  let known = 0;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] ?? Number.NaN;
    if (Number.isNaN(value)) continue;
    total += value;
    known++;
  }
  return total / known;
}

/** The middle value, or the mean of the two middle values. */
export function median(values: Values): number {
  return medianOfSorted(sorted(values));
}

/** The nearest-rank percentile, for `percent` from 0 to 100: always one of the values. */
export function percentile(values: Values, percent: number): number {
  return percentileOfSorted(sorted(values), percent);
}

/** All the usual figures for a run of frames, at the cost of one sort. */
export function frameStatistics(frameTimesMs: Values): FrameStatistics {
  const ascending = sorted(frameTimesMs);
  const frames = ascending.length;
  const durationMs = sum(frameTimesMs);
  const slowest = ascending.subarray(frames - Math.ceil(frames / 100));
  return {
    frames,
    durationMs,
    fps: (1000 * frames) / durationMs,
    onePercentLowFps: 1000 / mean(slowest),
    meanMs: durationMs / frames,
    medianMs: medianOfSorted(ascending),
    p95Ms: percentileOfSorted(ascending, 95),
    p99Ms: percentileOfSorted(ascending, 99),
    maxMs: percentileOfSorted(ascending, 100),
  };
}

function sorted(values: Values): Float64Array {
  return new Float64Array(values).sort();
}

function medianOfSorted(ascending: Float64Array): number {
  const middle = (ascending.length - 1) / 2;
  return mean(ascending.subarray(Math.floor(middle), Math.ceil(middle) + 1));
}

function percentileOfSorted(ascending: Float64Array, percent: number): number {
  const rank = Math.max(1, Math.ceil((percent * ascending.length) / 100));
  return ascending[rank - 1] ?? Number.NaN;
}
