import { groupBy } from '../../common/group-by.ts';
import { median, sum } from '../../common/statistics.ts';
import type { Motion } from '../instruments/drawn/track.ts';
import { BASE_HZ } from '../rates.ts';
import { SAME_PICTURES } from '../thresholds.ts';
import { interpolate } from './maths.ts';

/** The start of a movement, before collisions and chance can send two runs different ways. */
const OPENING_MS = 500;
const STRETCH_MS = 150;
const MOST_STRETCHES = 8;
/** Stretches whose speeds are this close tell the same story. */
const SAME_PACE = 0.06;
/** A thing whose fastest stretch is at most this much faster than its slowest is steady. */
const STEADY_RATIO = 1.3;
/** Longer than the slowest frame, so that every rate averages over the same time. */
const WINDOW_MS = 60;
/** Something that moves less often than this runs on a timer, which may be a frame late. */
const TIMER_STEP_MS = 60;
/** How far apart two runs may first see a movement. */
const LATE_FRAMES = 1.5;

/** The ways to compare two runs of one movement. Each is 1 when they agree. */
export interface Ratios {
  /** How much faster it covered the same ground. */
  pace: number;
  /** The same, for the start alone. */
  opening: number;
  /** How much farther it went in the same time, which is what friction changes. */
  distance: number;
  /** The speed at which it covered most of its ground, which is what easing changes. */
  typical: number;
  /** How far it got from end to end, which is what gravity changes in a jump. */
  reach: number;
}

export interface Comparison extends Ratios {
  hz: number;
  /** The pace was the same nearly all along the way. */
  isEven: boolean;
  /** At 60 Hz it moved at a constant speed, where a larger step brings no error. */
  isSteady: boolean;
  wholeSteps: boolean;
  /** How far off the ratios may be through sampling alone, as a logarithm. */
  blur: number;
  /** What a correct game may add to that, because events wait for a frame. */
  lateness: number;
}

/** Compares a movement at `hz` with the same one at 60 Hz, if they have enough in common. */
export function compare(
  base: Motion,
  other: Motion,
  hz: number,
  shortestMs: number,
): Comparison | undefined {
  if ((base.pictures || other.pictures) && !showSamePictures(base, other)) return undefined;
  const common = Math.min(totalOf(base), totalOf(other));
  const commonMs = timeToCover(base, common);
  // Strong friction leaves little ground in common, but takes its time over it.
  if (Math.max(commonMs, timeToCover(other, common)) < shortestMs / 2) return undefined;

  const count = Math.max(3, Math.min(MOST_STRETCHES, Math.floor(commonMs / STRETCH_MS)));
  const timeFor = (motion: Motion, index: number): number =>
    timeToCover(motion, (common * (index + 1)) / count) -
    timeToCover(motion, (common * index) / count);
  const stretches = Array.from({ length: count }, (_, index) => ({
    baseMs: timeFor(base, index),
    otherMs: timeFor(other, index),
  }));
  const frameMs = 1000 / Math.min(hz, BASE_HZ);
  const middle = median(stretches.map(({ baseMs, otherMs }) => baseMs / otherMs));
  const alike = stretches.filter(
    ({ baseMs, otherMs }) =>
      Math.abs(Math.log(baseMs / otherMs / middle)) < SAME_PACE + frameMs / baseMs,
  );
  const isEven = alike.length >= 0.75 * count;
  const baseTimesMs = stretches.map(({ baseMs }) => baseMs);
  const opening = Math.min(common, interpolate(base.movingMs, base.distances, OPENING_MS));
  const sharedMs = Math.min(spanOf(base), spanOf(other));

  const ratios: Ratios = {
    pace: isEven ? sum(alike.map((s) => s.baseMs)) / sum(alike.map((s) => s.otherMs)) : middle,
    opening: timeToCover(base, opening) / timeToCover(other, opening),
    distance: distanceIn(other, sharedMs) / distanceIn(base, sharedMs),
    typical: typicalSpeed(other) / typicalSpeed(base),
    reach: other.reach / base.reach,
  };
  if (!Object.values(ratios).every((ratio) => ratio > 0 && ratio < Infinity)) return undefined;
  return {
    ...ratios,
    hz,
    isEven,
    isSteady: Math.max(...baseTimesMs) < STEADY_RATIO * Math.min(...baseTimesMs),
    wholeSteps: base.wholeSteps && other.wholeSteps,
    blur:
      0.25 * Math.max(base.roughness, other.roughness) +
      0.8 * Math.abs(base.roughness - other.roughness),
    lateness: latenessOf(base, other, frameMs),
  };
}

/** Blinking hides how far anything else in a picture went, so only the very same pictures will do. */
function showSamePictures({ pictures: ours }: Motion, { pictures: theirs }: Motion): boolean {
  if (!ours || !theirs) return false;
  const shown = groupBy(theirs, ([, checksum]) => `${checksum}`);
  const same = ours.filter(([atMs, checksum]) =>
    shown
      .get(`${checksum}`)
      ?.some(([otherMs]) => Math.abs(otherMs - atMs) <= SAME_PICTURES.windowMs),
  );
  return same.length >= SAME_PICTURES.leastShare * ours.length;
}

function latenessOf(base: Motion, other: Motion, frameMs: number): number {
  const common = Math.min(totalOf(base), totalOf(other));
  const commonMs = timeToCover(base, common);
  const missedMs = LATE_FRAMES * frameMs;
  // A head start of a frame is worth far more than a frame to a thing that slows to a crawl.
  const headStart = Math.max(distanceIn(base, missedMs), distanceIn(other, missedMs));
  const gain = Math.log(commonMs / timeToCover(base, common - headStart));
  const onTimer = base.stepMs >= TIMER_STEP_MS ? frameMs / base.stepMs : 0;
  return Math.max(missedMs / commonMs, gain) + onTimer;
}

/** For a thing that moves at 60 Hz and stands still at `hz`. */
export function standstill(base: Motion, hz: number): Comparison {
  const ratios = { pace: 0, opening: 0, distance: 0, typical: 0, reach: 0 };
  return {
    ...ratios,
    hz,
    isEven: true,
    isSteady: true,
    wholeSteps: base.wholeSteps,
    blur: 0,
    lateness: 0,
  };
}

/** What is left of two runs of one movement, from where `other` had got to at `fromMs`. */
export function since(base: Motion, other: Motion, fromMs: number): [Motion, Motion] {
  const covered = interpolate(other.timesMs, other.distances, fromMs);
  return covered > 0 ? [beyond(base, covered), beyond(other, covered)] : [base, other];
}

function beyond(motion: Motion, covered: number): Motion {
  const { timesMs, movingMs, distances } = motion;
  const next = distances.findIndex((distance) => distance > covered);
  const rest = (values: number[]): number[] =>
    next < 0 ? [] : [interpolate(distances, values, covered), ...values.slice(next)];
  const fromZero = (values: number[]): number[] => values.map((value) => value - (values[0] ?? 0));
  return {
    ...motion,
    timesMs: rest(timesMs),
    movingMs: fromZero(rest(movingMs)),
    distances: fromZero(rest(distances)),
  };
}

export function startOf({ timesMs }: Motion): number {
  return timesMs[0] ?? 0;
}

export function durationOf({ movingMs }: Motion): number {
  return movingMs.at(-1) ?? 0;
}

function totalOf({ distances }: Motion): number {
  return distances.at(-1) ?? 0;
}

function spanOf(motion: Motion): number {
  return motion.endMs - startOf(motion);
}

function timeToCover({ distances, movingMs }: Motion, distance: number): number {
  return interpolate(distances, movingMs, distance);
}

function distanceIn(motion: Motion, spanMs: number): number {
  return interpolate(motion.timesMs, motion.distances, startOf(motion) + spanMs);
}

/** A movement at 60 Hz is compared with many runs. */
const typicalSpeeds = new WeakMap<Motion, number>();

function typicalSpeed(motion: Motion): number {
  const speed = typicalSpeeds.get(motion) ?? halfwaySpeed(motion);
  typicalSpeeds.set(motion, speed);
  return speed;
}

/** Half of the way is covered faster than this. */
function halfwaySpeed(motion: Motion): number {
  const at = (timeMs: number): number => interpolate(motion.movingMs, motion.distances, timeMs);
  const windows = new Float64Array(Math.min(Math.ceil(durationOf(motion) / WINDOW_MS), 2000))
    .map((_, index) => at((index + 1) * WINDOW_MS) - at(index * WINDOW_MS))
    .sort()
    .reverse();
  let left = sum(windows) / 2;
  for (const covered of windows) {
    left -= covered;
    if (left <= 0) return covered;
  }
  return 0;
}
