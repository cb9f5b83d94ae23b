import { at, type Timeline } from './timeline.ts';

/** One value for each of some equal spans of a run; null where no frame began. */
export type Series = (number | null)[];

/** The end of each span, in seconds. */
export function spanEndsS(durationMs: number, spans: number): number[] {
  return Array.from({ length: spans }, (_, span) => ((span + 1) * durationMs) / spans / 1000);
}

/** The longest frame of each span, so that no hitch is averaged away. */
export function longestFramesMs({ frames }: Timeline, durationMs: number, spans: number): Series {
  const series: Series = new Array(spans).fill(null);
  for (let frame = 1; frame < frames.startMs.length; frame++) {
    const startMs = at(frames.startMs, frame);
    const span = spanOf(startMs, durationMs, spans);
    series[span] = Math.max(series[span] ?? 0, startMs - at(frames.startMs, frame - 1));
  }
  return series;
}

/** Game time at the end of each span. */
export function gameTimesS({ ticks }: Timeline, durationMs: number, spans: number): Series {
  const series: Series = new Array(spans).fill(null);
  ticks.endMs.forEach((endMs, tick) => {
    series[spanOf(endMs, durationMs, spans)] = at(ticks.gameMs, tick) / 1000;
  });
  return series;
}

function spanOf(timeMs: number, durationMs: number, spans: number): number {
  return Math.min(Math.floor((timeMs / durationMs) * spans), spans - 1);
}
