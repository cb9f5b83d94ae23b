import { firstFrom } from '../speed/maths.ts';
import { boundsOf, placeAt, type Trace } from './traces.ts';

/** The way from a place to the nearest point of a path. */
export interface Gap {
  size: number;
  by: number[];
}

export const NO_PATH: Gap = { size: Infinity, by: [] };

/** To the part of a trace that lies within `windowMs` of `timeMs`, either way. */
export function gapTo(trace: Trace, place: number[], timeMs: number, windowMs: number): Gap {
  const { timesMs, values, axes } = trace;
  const [fromMs, toMs] = [timeMs - windowMs, timeMs + windowMs];
  if (axes !== place.length) return NO_PATH;
  let [from, best] = [placeAt(trace, fromMs), NO_PATH];
  for (let index = firstFrom(timesMs, fromMs); ; index++) {
    const isLast = !((timesMs[index] ?? Infinity) < toMs);
    const to = isLast ? placeAt(trace, toMs) : values.slice(index * axes, (index + 1) * axes);
    const gap = gapToSegment(place, from, to);
    if (gap.size < best.size) best = gap;
    if (isLast) return best;
    from = to;
  }
}

const boxes = new WeakMap<Trace, [number, number][]>();

/** No point of the trace is nearer than this, which is quick to tell. */
export function gapToBounds(trace: Trace, place: number[]): number {
  const box = boxes.get(trace) ?? place.map((_, axis) => boundsOf(trace, axis, Infinity));
  boxes.set(trace, box);
  return box.reduce((gap, [least, most], axis) => {
    const level = place[axis] ?? 0;
    return Math.max(gap, least - level, level - most);
  }, 0);
}

function gapToSegment(place: number[], from: number[], to: number[]): Gap {
  let [along, squared] = [0, 0];
  for (let axis = 0; axis < place.length; axis++) {
    const step = (to[axis] ?? 0) - (from[axis] ?? 0);
    along += step * ((place[axis] ?? 0) - (from[axis] ?? 0));
    squared += step * step;
  }
  const share = squared > 0 ? Math.max(0, Math.min(1, along / squared)) : 0;
  const by = from.map(
    (start, axis) => start + share * ((to[axis] ?? 0) - start) - (place[axis] ?? 0),
  );
  return { size: Math.sqrt(by.reduce((total, one) => total + one * one, 0)), by };
}
