import { median, sum } from '../../../common/statistics.ts';
import { distance, dot, length, minus, plus, type Vector } from '../../maths.ts';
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
const LOG_INTERVAL_MS = 30;

/** A value, noted each time that it changed. */
export interface Series {
  timesMs: number[];
  values: Vector[];
  /** When it was last looked at. */
  endMs: number;
}

interface Step {
  atMs: number;
  waitMs: number;
  by: Vector;
}

interface Leg {
  atMs: number;
  movingMs: number;
  by: Vector;
}

/**
 * Turns a series into distance over time, in a way that does not depend on how often it was
 * sampled. Changes below `grain` add up before they count, or the staircase of a diagonal drawn
 * on whole pixels would be longer at higher rates.
 */
export function measureMotion(
  series: Series,
  grain: number,
  isAngle: boolean,
): Motion | 'erratic' | undefined {
  if (series.values.length <= FEWEST_STEPS) return undefined;
  const raw = stepsOf(series, isAngle);
  const stride = median(raw.map((step) => length(step.by)));
  // Neither the tremble of a body at rest nor an ordinary step among short ones is a jump.
  const leastJump = Math.max(2 * grain, 5 * WOBBLE_SHARE * reachOf(raw), 1.2 * stride);
  const steps = raw.map((step, index) =>
    length(step.by) > leastJump ? mended(step, raw[index - 1], raw[index + 1], stride) : step,
  );
  const reach = reachOf(steps);
  const stepMs = median(steps.map((step) => step.waitMs));
  const legs = legsOf(steps, Math.max(grain, reach * WOBBLE_SHARE), Math.max(REST_MS, 3 * stepMs));
  const jumps = steps.filter((step, index) => step !== raw[index]).length;
  if (jumps > Math.max(1, MOST_JUMPS * steps.length)) return 'erratic';
  if (legs.length < FEWEST_STEPS) return undefined;

  const roughness = roughnessOf(legs);
  if (roughness > MOST_ROUGHNESS || (isAngle && stride > MOST_TURN_RADIANS)) return 'erratic';
  const whole = steps.filter(
    ({ by }, index) => by.every(Number.isInteger) && distance(by, steps[index - 1]?.by ?? by) === 0,
  );
  const wholeSteps = whole.length > 0.9 * steps.length;
  return { ...logOf(legs), endMs: series.endMs, reach, roughness, stepMs, wholeSteps };
}

function stepsOf({ timesMs, values }: Series, isAngle: boolean): Step[] {
  const shortWay = (radians: number): number => Math.atan2(Math.sin(radians), Math.cos(radians));
  return values.slice(1).map((value, index) => {
    const by = minus(value, values[index] ?? value);
    const [beforeMs = 0, atMs = 0] = [timesMs[index], timesMs[index + 1]];
    return { atMs, waitMs: atMs - beforeMs, by: isAngle ? by.map(shortWay) : by };
  });
}

/** Gives a jump the size of an ordinary step. */
function mended(
  step: Step,
  before: Step | undefined,
  next: Step | undefined,
  stride: number,
): Step {
  const neighbour = before ?? next ?? step;
  const usual = Math.max(length(before?.by ?? []), length(next?.by ?? []), stride);
  const lateness = Math.min(step.waitMs, REST_MS) / (next ?? neighbour).waitMs;
  const size = length(step.by);
  const isLong = size > JUMP_RATIO * usual * (lateness > 1 && lateness < Infinity ? lateness : 1);
  // A scrolling pattern wraps by little more than a step, but against the flow.
  const isBackwards =
    before &&
    next &&
    size > 1.2 * usual &&
    dot(step.by, before.by) < 0 &&
    dot(step.by, next.by) < 0;
  return isLong || isBackwards ? { ...step, by: neighbour.by } : step;
}

function reachOf(steps: Step[]): number {
  let at: Vector = steps[0]?.by.map(() => 0) ?? [];
  const [low, high] = [[...at], [...at]];
  for (const step of steps) {
    at = plus(at, step.by);
    at.forEach((value, axis) => {
      low[axis] = Math.min(value, low[axis] ?? 0);
      high[axis] = Math.max(value, high[axis] ?? 0);
    });
  }
  return distance(low, high);
}

function legsOf(steps: Step[], shortest: number, restMs: number): Leg[] {
  const legs: Leg[] = [];
  let by: Vector = [];
  let movingMs = 0;
  for (const step of steps) {
    by = plus(step.by, by);
    movingMs += Math.min(step.waitMs, restMs);
    if (length(by) < shortest) continue;
    legs.push({ atMs: step.atMs, movingMs, by });
    by = [];
  }
  return legs;
}

function roughnessOf(legs: Leg[]): number {
  const sizes = legs.map((leg) => length(leg.by));
  const turns = legs.map(({ by }, index) => {
    const before = legs[index - 1]?.by ?? by;
    return length(by) - dot(by, before) / length(before);
  });
  return sum(turns) / sum(sizes);
}

/** Starts where the first leg ends, since a game's first frame often has a wild time step. */
function logOf(legs: Leg[]): Pick<Motion, 'timesMs' | 'movingMs' | 'distances'> {
  const log = { timesMs: [] as number[], movingMs: [] as number[], distances: [] as number[] };
  const startMs = legs[0]?.movingMs ?? 0;
  const intervalMs = Math.min(LOG_INTERVAL_MS, ((legs.at(-1)?.movingMs ?? 0) - startMs) / 40);
  let travelled = 0;
  for (const [index, leg] of legs.entries()) {
    if (index > 0) travelled += length(leg.by);
    const sinceMs = leg.movingMs - startMs - (log.movingMs.at(-1) ?? -Infinity);
    if (sinceMs < intervalMs && index < legs.length - 1) continue;
    log.timesMs.push(Math.round(leg.atMs * 10) / 10);
    log.movingMs.push(Math.round((leg.movingMs - startMs) * 10) / 10);
    log.distances.push(Number(travelled.toPrecision(6)));
  }
  return log;
}
