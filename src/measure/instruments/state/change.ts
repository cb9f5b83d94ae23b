import type { Place } from '../../../game/place.ts';

/** The frame length that per-frame code is taken to be written for. */
export const USUAL_FRAME_MS = 1000 / 60;

export const ACTIONS = ['hasten', 'jump', 'scale', 'unscale', 'unround'] as const;
export const LAWS = ['linear', 'exponential', 'counter'] as const;

/** How a step grows with time: in proportion, as a share of what is left, or in whole numbers. */
export type Law = (typeof LAWS)[number];

/** Something that is done to one step of the game, in memory. */
export interface Change {
  /** The number that rewriting gave the step. */
  site: number;
  /** It is done only under this chain of callers, innermost first. Empty for any. */
  callers: Place[];
  /**
   * `hasten` takes the step twice on every other frame, and `jump` a few times more in one frame,
   * to see whether it matters. The others are
   * repairs: `scale` makes it follow the frame's time, and `unscale` takes that time out of it.
   */
  action: (typeof ACTIONS)[number];
  law: Law;
  /** A counter that is tested with `% period` must land on each multiple of it. */
  period: number;
  /** The step is left alone for this many frames from when it is first taken. */
  graceFrames?: number | undefined;
}

/** One step that the game took, from `from` to `to`. */
export interface Stride {
  from: number;
  to: number;
  /** What it eases towards. Friction eases towards 0. */
  goal: number;
}

/** The share of the way to its goal that a stride covers. */
export function shareOf({ from, to, goal }: Stride): number {
  return (to - from) / (goal - from);
}

/** Where a stride would end if it were taken `times` times, which need not be a whole number. */
export function repeated(stride: Stride, times: number, law: Law): number {
  const { from, to, goal } = stride;
  const share = shareOf(stride);
  if (law === 'exponential' && share < 1) return goal - (goal - from) * (1 - share) ** times;
  return law === 'exponential' ? to : from + (to - from) * times;
}

/**
 * Where a counter stops on its way from `from` to `to`. Games test counters with `=== 0` and
 * `% period === 0`, so it must stand on each such value once, and only once.
 */
export function landing(from: number, to: number, period: number): number {
  const direction = Math.sign(to - from);
  const next = (size: number): number =>
    (Math.floor((from * direction) / size) + 1) * size * direction;
  const isShort = Math.abs(to - from) < 1;
  const stops = [period > 0 ? next(period) : 0, 0, isShort ? next(1) : Math.round(to)];
  const reaches = (stop: number): boolean =>
    (stop - from) * direction > 0 && (to - stop) * direction > -1e-6;
  return stops.find(reaches) ?? to;
}
