import { at, frameTimesMs, type Timeline } from './timeline.ts';

/** One value for each of some equal spans of a run; null where it has none. */
export type ChartSeries = (number | null)[];

/** The end of each span, in seconds. */
export function spanEndsS(durationMs: number, spans: number): number[] {
  return Array.from({ length: spans }, (_, span) => ((span + 1) * durationMs) / spans / 1000);
}

/** The longest frame that ends in each span, so that no hitch is averaged away. */
export function longestOfMs(timesMs: Float64Array, durationMs: number, spans: number): ChartSeries {
  const series: ChartSeries = new Array(spans).fill(null);
  let endMs = 0;
  for (const timeMs of timesMs) {
    endMs += timeMs;
    const span = spanOf(endMs, durationMs, spans);
    series[span] = Math.max(series[span] ?? 0, timeMs);
  }
  return series;
}

export function longestFramesMs(
  timeline: Timeline,
  durationMs: number,
  spans: number,
): ChartSeries {
  return longestOfMs(frameTimesMs(timeline), durationMs, spans);
}

/** Game time at the end of each span. */
export function gameTimesS({ ticks }: Timeline, durationMs: number, spans: number): ChartSeries {
  const series: ChartSeries = new Array(spans).fill(null);
  ticks.endMs.forEach((endMs, tick) => {
    series[spanOf(endMs, durationMs, spans)] = at(ticks.gameMs, tick) / 1000;
  });
  return series;
}

function spanOf(timeMs: number, durationMs: number, spans: number): number {
  return Math.min(Math.floor((timeMs / durationMs) * spans), spans - 1);
}
