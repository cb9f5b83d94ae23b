import type { Place } from '../../../game/place.ts';

/** The frame length that per-frame code is taken to be written for. */
export const USUAL_FRAME_MS = 1000 / 60;

/** A pulse starts at a multiple of this: one slice of a digest to show it, and one to show it gone. */
export const PULSE_SLOT_MS = 200;
const FLIP_PERIOD_MS = 500;
const FLIP_MS = 100;
/** Games end things at multiples of these numbers of frames: in the first minute, and after it. */
const ROUND_COUNTS = { minute: 3600, within: [50, 60], beyond: [600, 1000] };

export const ACTIONS = [
  'hasten',
  'jump',
  'forward',
  'pulse',
  'flip',
  'scale',
  'unscale',
  'unround',
] as const;
const LAWS = ['linear', 'exponential', 'counter'] as const;

/** How a step grows with time: in proportion, as a share of what is left, or in whole numbers. */
export type Law = (typeof LAWS)[number];

/** Something that is done to one step of the game, in memory. */
export interface Change {
  /** The number that rewriting gave the step. */
  site: number;
  /** It is done only under this chain of callers, innermost first. Empty for any. */
  callers: Place[];
  /**
   * To see whether it matters:
   * - `hasten` takes the step twice on every other frame;
   * - `jump` takes it a few times more, in one frame;
   * - `forward` takes it as far as minutes of play would;
   * - `pulse` takes it once more at `atMs`, and then makes up for that;
   * - `flip` turns the outcome of a test of chance round, now and then.
   *
   * To see what is left without its fault, `scale` makes it follow the frame's time, `unscale` takes
   * that time out of it, and `unround` keeps its fraction.
   */
  action: (typeof ACTIONS)[number];
  law: Law;
  /** A counter that is tested with `% period` must land on each multiple of it. */
  period: number;
  /** The step is left alone for this many frames from when it is first taken. */
  graceFrames?: number | undefined;
  atMs?: number | undefined;
}

export function isFlipTime(timeMs: number): boolean {
  return timeMs % FLIP_PERIOD_MS < FLIP_MS;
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

/** The next number on a counter's way that a game is likely to test it for. */
export function nextRoundCount(from: number, direction: number, period: number): number {
  const { minute, within, beyond } = ROUND_COUNTS;
  const sizes = [...(Math.abs(from) < minute ? within : beyond), ...(period > 0 ? [period] : [])];
  const ahead = sizes.map((size) => (Math.floor((from * direction) / size) + 1) * size);
  return direction * Math.min(...ahead) || 0;
}
