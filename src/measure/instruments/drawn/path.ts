import { toFigures, toTenths } from './odometer.ts';
import type { Series } from './series.ts';
import type { Path } from './track.ts';

/** More numbers than this are no place. */
export const MOST_AXES = 4;
/** A longer wait than the slowest frame is a rest, which ends with a frame of movement. */
const REST_MS = 50;
const FRAME_MS = 1000 / 60;
/** How far a path may be from what was drawn, as a share of its reach so far, or else a quarter of a grain. */
const ERROR_SHARE = 0.003;

/** Keeps the corners of a series, so that straight lines between them stay close to all of it. */
export function toPath(series: Series, grain: number): Path {
  const { width, timesMs, values } = withRests(series);
  const valueAt = (index: number, axis: number): number => values[index * width + axis] ?? 0;
  const corners = new Set([0, timesMs.length - 1]);
  for (let axis = 0; axis < width; axis++) {
    const along = timesMs.map((_, index) => valueAt(index, axis));
    const lowest = along.reduce((best, value, at) => (value < (along[best] ?? 0) ? at : best), 0);
    const highest = along.reduce((best, value, at) => (value > (along[best] ?? 0) ? at : best), 0);
    for (const index of [lowest, highest, ...cornersOf(timesMs, along, grain)]) corners.add(index);
  }
  const kept = [...corners].sort((a, b) => a - b);
  return {
    timesMs: kept.map((index) => toTenths(timesMs[index] ?? 0)),
    values: kept.flatMap((at) => values.slice(at * width, (at + 1) * width).map(toFigures)),
  };
}

/** A series notes only changes, so the end of each rest has to be put in. */
function withRests({ width, timesMs, values }: Series): Series {
  const whole: Series = { width, timesMs: [], values: [] };
  const add = (timeMs: number, index: number): void => {
    whole.timesMs.push(timeMs);
    for (let at = index * width; at < (index + 1) * width; at++) whole.values.push(values[at] ?? 0);
  };
  timesMs.forEach((timeMs, index) => {
    if (timeMs - (timesMs[index - 1] ?? timeMs) > REST_MS) add(timeMs - FRAME_MS, index - 1);
    add(timeMs, index);
  });
  return whole;
}

/** The swinging door: a line goes on while some slope keeps it close to every point. */
function cornersOf(timesMs: number[], values: number[], grain: number): number[] {
  const corners: number[] = [];
  let [from, least, most] = [0, -Infinity, Infinity];
  let reach = 0;
  for (let index = 1; index < values.length; index++) {
    reach = Math.max(reach, Math.abs((values[index] ?? 0) - (values[0] ?? 0)));
    const error = Math.max(grain / 4, ERROR_SHARE * reach);
    const spanMs = (timesMs[index] ?? 0) - (timesMs[from] ?? 0);
    const rise = (values[index] ?? 0) - (values[from] ?? 0);
    if (rise / spanMs < least || rise / spanMs > most) {
      [from, least, most] = [--index, -Infinity, Infinity];
      corners.push(from);
    } else {
      least = Math.max(least, (rise - error) / spanMs);
      most = Math.min(most, (rise + error) / spanMs);
    }
  }
  return corners;
}
