import { median, sum } from '../../../common/statistics.ts';
import { SUBJECT } from '../../thresholds.ts';
import { type Series, Steps } from './series.ts';
import type { Motion } from './track.ts';

/** Fewer steps are a thing being placed, not moving. */
const FEWEST_STEPS = 3;
/** A step this many times longer than those around it is a wrap-around or a respawn. */
const JUMP_RATIO = 3.5;
/** A longer wait between steps is a rest. It is longer than the hitches of a check. */
const REST_MS = 150;
/** Past these, a path is flicker, or too fast for its frames to show which way it goes. */
const MOST_JUMPS = 0.2;
const MOST_ROUGHNESS = 0.7;
const MOST_TURN_RADIANS = 1.2;
/** Wobbles smaller than this share of the whole path's size are not travel. */
const WOBBLE_SHARE = 0.004;
/** So many steps, all one way and all far below the grain, are a slow bar and no tremble. */
const CREEP_STEPS = 24;
/** A log has about this many entries, or more so that they are at most `intervalMs` apart. */
const DETAIL = { full: { entries: 24, intervalMs: 30 }, brief: { entries: 8, intervalMs: 100 } };

export interface Gauge {
  /**
   * Changes below this add up before they count, or the staircase of a diagonal drawn on whole
   * pixels would be longer at higher rates.
   */
  grain: number;
  isAngle: boolean;
  /** It is a whole picture, which is rough wherever something blinks. */
  isPicture: boolean;
  /** When the thing was last looked at. */
  endMs: number;
  detail: keyof typeof DETAIL;
}

type MotionLog = Pick<Motion, 'timesMs' | 'movingMs' | 'distances'>;

/** Turns a series into distance over time, in a way that does not depend on how often it was sampled. */
export function measureMotion(series: Series, gauge: Gauge): Motion | 'erratic' | undefined {
  if (series.timesMs.length <= FEWEST_STEPS) return undefined;
  const steps = new Steps(series, gauge.isAngle);
  const stride = median(steps.sizes);
  const jumps = mendJumps(steps, stride, gauge.grain);
  const stepMs = median(steps.waitsMs);
  // No step of a picture that ticks is missed, so however rough its path, it has one length at any rate.
  const mayBeRough = gauge.isPicture && stepMs > SUBJECT.slowerThanFramesMs;
  const isJumpy = jumps > Math.max(1, MOST_JUMPS * steps.count);
  if (isJumpy && !mayBeRough) return 'erratic';
  if (gauge.isAngle && stride > MOST_TURN_RADIANS) return 'erratic';

  const reach = steps.reach();
  const grain = isCreep(steps, stride, reach, gauge.grain) ? 0 : gauge.grain;
  const shortest = Math.max(grain, reach * WOBBLE_SHARE);
  const { legs, roughness } = walk(steps, series, shortest, Math.max(REST_MS, 3 * stepMs));
  const isRough = isJumpy || roughness > MOST_ROUGHNESS;
  if (legs.timesMs.length < FEWEST_STEPS || (isRough && !mayBeRough)) return 'erratic';
  return {
    ...thinned(legs, gauge.detail),
    endMs: toTenths(gauge.endMs),
    reach: toFigures(reach),
    roughness: Math.round(roughness * 1000) / 1000,
    stepMs: toTenths(stepMs),
    wholeSteps: steps.wholeShare() > 0.9,
    ...(isRough && { pictures: checksumsOf(series) }),
  };
}

function checksumsOf({ timesMs, values, width }: Series): Motion['pictures'] {
  return timesMs.map((timeMs, at) => [
    toTenths(timeMs),
    toFigures(sum(values.slice(at * width, (at + 1) * width))),
  ]);
}

/** Takes each change for a step of one, from when the value was first seen, so that one is enough. */
export function countChanges({ timesMs }: Series, endMs: number): Motion {
  const movingMs = timesMs.map((timeMs) => timeMs - (timesMs[0] ?? 0));
  const waitsMs = timesMs.slice(1).map((timeMs, index) => timeMs - (timesMs[index] ?? 0));
  return {
    ...thinned({ timesMs, movingMs, distances: timesMs.map((_, index) => index) }, 'full'),
    endMs: toTenths(endMs),
    reach: 1,
    roughness: 0,
    stepMs: toTenths(median(waitsMs)),
    wholeSteps: false,
  };
}

/** Gives each jump the size of an ordinary step, and says how many there were. */
function mendJumps(steps: Steps, stride: number, grain: number): number {
  // Neither the tremble of a body at rest nor an ordinary step among short ones is a jump.
  const least = Math.max(2 * grain, 5 * WOBBLE_SHARE * steps.reach(), 1.2 * stride);
  const jumps: number[] = [];
  for (let step = 0; step < steps.count; step++) {
    if ((steps.sizes[step] ?? 0) > least && isJump(steps, step, stride)) jumps.push(step);
  }
  for (const step of jumps) steps.copy(step === 0 ? 1 : step - 1, step);
  return jumps.length;
}

function isJump(steps: Steps, step: number, stride: number): boolean {
  const { sizes, waitsMs, count } = steps;
  const [before, next] = [step - 1, step + 1];
  const size = sizes[step] ?? 0;
  const usual = Math.max(sizes[before] ?? 0, sizes[next] ?? 0, stride);
  const lateness = Math.min(waitsMs[step] ?? 0, REST_MS) / (waitsMs[next] ?? waitsMs[before] ?? 0);
  if (size > JUMP_RATIO * usual * (lateness > 1 && lateness < Infinity ? lateness : 1)) return true;
  // A scrolling pattern wraps by little more than a step, but against the flow.
  const isBetween = before >= 0 && next < count;
  return (
    isBetween && size > 1.2 * usual && steps.dot(step, before) < 0 && steps.dot(step, next) < 0
  );
}

function isCreep(steps: Steps, stride: number, reach: number, grain: number): boolean {
  const total = sum(steps.sizes);
  const isStraight = reach > 0.99 * total;
  // Layout goes by 64ths of a pixel, so the steps of an even bar may be of one and of two.
  const isEven = stride * steps.count > 0.6 * total;
  return steps.count >= CREEP_STEPS && stride < grain && reach > grain / 5 && isStraight && isEven;
}

/** Joins steps into legs of at least `shortest`, and measures how much the legs turn. */
function walk(
  steps: Steps,
  { timesMs }: Series,
  shortest: number,
  restMs: number,
): { legs: MotionLog; roughness: number } {
  const legs: MotionLog = { timesMs: [], movingMs: [], distances: [] };
  let [leg, before] = [new Float64Array(steps.width), new Float64Array(steps.width)];
  let [movingMs, travelled, turned, sizeBefore] = [0, 0, 0, 0];
  for (let step = 0; step < steps.count; step++) {
    let [squared, onward] = [0, 0];
    for (let axis = 0; axis < steps.width; axis++) {
      const by = (leg[axis] ?? 0) + steps.along(step, axis);
      leg[axis] = by;
      squared += by * by;
      onward += by * (before[axis] ?? 0);
    }
    movingMs += Math.min(steps.waitsMs[step] ?? 0, restMs);
    const size = Math.sqrt(squared);
    if (size < shortest || size === 0) continue;
    travelled += size;
    if (sizeBefore > 0) turned += size - onward / sizeBefore;
    legs.timesMs.push(timesMs[step + 1] ?? 0);
    legs.movingMs.push(movingMs);
    legs.distances.push(travelled);
    const spare = before.fill(0);
    before = leg;
    leg = spare;
    sizeBefore = size;
  }
  return { legs, roughness: turned / travelled };
}

/** Starts at the first entry: where the first leg ends, as a first frame often has a wild step. */
function thinned({ timesMs, movingMs, distances }: MotionLog, detail: Gauge['detail']): MotionLog {
  const log: MotionLog = { timesMs: [], movingMs: [], distances: [] };
  const [startMs = 0, start = 0] = [movingMs[0], distances[0]];
  const { entries, intervalMs } = DETAIL[detail];
  const gapMs = Math.min(intervalMs, ((movingMs.at(-1) ?? 0) - startMs) / entries);
  let dueMs = 0;
  for (let index = 0; index < timesMs.length; index++) {
    const sinceMs = (movingMs[index] ?? 0) - startMs;
    if (sinceMs < dueMs && index < timesMs.length - 1) continue;
    dueMs = sinceMs + gapMs;
    log.timesMs.push(toTenths(timesMs[index] ?? 0));
    log.movingMs.push(toTenths(sinceMs));
    log.distances.push(toFigures((distances[index] ?? 0) - start));
  }
  return log;
}

export function toTenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Keeps five figures or so, which is plenty and a third of the text. */
export function toFigures(value: number): number {
  const size = Math.abs(value);
  if (size < 1) return Number(value.toPrecision(5));
  const scale = size < 100 ? 10_000 : 100;
  return Math.round(value * scale) / scale;
}
