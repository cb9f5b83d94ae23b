import type { Tally } from '../../../measure/instruments/state/tally.ts';
import {
  BASE_HZ,
  FASTEST_HZ,
  OTHER_RATES_HZ,
  RATES_HZ,
  SLOWEST_HZ,
} from '../../../measure/rates.ts';
import type { LineCause } from '../../result.ts';
import { CONSTANT, followsMouse, gainOf, type StepReading, sizesOf, speedAt } from './readings.ts';

/** A difference in speed that nobody would notice. */
const TOLERANCE = 0.05;
/** A spread of logarithms below this is one size, give or take a clock's rounding. */
const STEADY = 0.35;
/** A fixed tick of 60 Hz falls on four frames in a row at 75 Hz, so a few turns prove nothing. */
const FEWEST_TURNS = 8;
/** Random values, shakes and flicker change direction about every other frame, and have no speed. */
const MOST_TURNING = 0.3;
/** Larger steps are those of a random generator's seed, or of a hash. */
const LARGEST_STEP = 1e6;
/** How long FPS meters count for. */
const METER_SECONDS = [0.1, 0.2, 0.25, 0.5, 1, 2];
/** What they show: the rate, or a frame's time in seconds or milliseconds. */
const METER_UNITS: ((hz: number) => number)[] = [(hz) => hz, (hz) => 1 / hz, (hz) => 1000 / hz];

/** Why a step depends on the refresh rate, if it does. */
export function causeOf(reading: StepReading, isSmoothed: boolean): LineCause | undefined {
  const { shape, law } = reading;
  if (isTimedMouse(reading)) return 'timed-mouse';
  if (reading.fastest.steps.count < FEWEST_TURNS) return undefined;
  if (isNoise(reading) || isScratch(reading) || isMeter(reading)) return undefined;
  if (shape.form === 'call') return isPerFrame(reading, isSmoothed) ? 'per-frame-call' : undefined;
  if (isRoundedOff(reading)) return 'rounding';
  if (isPerFrame(reading, isSmoothed)) {
    if (law === 'counter') return 'frame-counter';
    if (law === 'linear') return 'per-frame';
    return shape.form === 'easing' ? 'per-frame-easing' : 'per-frame-friction';
  }
  if (isTimedTwice(reading)) return 'frame-time-in-fixed-step';
  return isCapped(reading) ? 'frame-cap' : undefined;
}

/**
 * Whether the game averages its time step, as Phaser does. A steady step that keeps its speed from
 * rate to rate, yet is as large in a short frame as in a long one, shows that.
 */
export function smoothsItsStep(readings: StepReading[]): boolean {
  return readings.some((reading) => {
    const { fastest, law } = reading;
    const isSteady = sizesOf(fastest, law).spread < STEADY;
    return (
      isSteady && keepsSpeed(reading) && isOnEveryFrame(reading) && followsFrame(reading) === false
    );
  });
}

/** Whether a step has been shown to follow time, by the frame's length or by a fixed tick. */
export function keepsSpeed(reading: StepReading): boolean {
  return Math.abs(gainOf(reading)) < 0.25;
}

/**
 * Each test alone can be fooled. Between whole runs, a right line seems wrong when a wrong one
 * feeds it. In short and long frames, every line seems wrong when the time step is smoothed.
 */
function isPerFrame(reading: StepReading, isSmoothed: boolean): boolean {
  const follows = followsFrame(reading);
  if (!isOnEveryFrame(reading) || follows) return false;
  return gainOf(reading) > 0.5 || (follows === false && !isSmoothed);
}

function isNoise({ fastest }: StepReading): boolean {
  return fastest.turning > MOST_TURNING || fastest.steps.mean > Math.log(LARGEST_STEP);
}

/** A value that is worked out afresh in each frame can, for a while, land where it was left. */
function isScratch({ fastest, law }: StepReading): boolean {
  const isConstant = sizesOf(fastest, law).spread < CONSTANT / 10;
  return fastest.restarts > fastest.steps.count / 2 || (fastest.nudged > 0.5 && !isConstant);
}

/** Nearer to one step a frame than to 60 a second. */
function isOnEveryFrame({ fastest, fastestHz }: StepReading): boolean {
  const frames = (fastest.gapMs * fastestHz) / 1000;
  return fastestHz > BASE_HZ && frames < Math.min(1.6, Math.sqrt(fastestHz / BASE_HZ));
}

/** Some games use the length of the frame before, which turns the response round. */
function followsFrame({ uneven, law }: StepReading): boolean | undefined {
  return uneven && Math.abs(sizesOf(uneven, law).response) > 0.5;
}

/** What was rounded follows the frame's time, and what is left of it does not. */
function isRoundedOff(reading: StepReading): boolean {
  const [slow, base] = [reading.atRate.get(SLOWEST_HZ), reading.atRate.get(BASE_HZ)];
  const other = reading.fastest === base ? slow : reading.fastest;
  if (!reading.shape.isRounded || !base || !other) return false;
  const timed = other.unrounded.mean - base.unrounded.mean - Math.log(other.gapMs / base.gapMs);
  const isOff = OTHER_RATES_HZ.some((hz) => !(Math.abs(speedAt(reading, hz) - 1) < TOLERANCE));
  return isOff && Math.abs(timed) < 0.3 && Math.abs(Math.log(other.gapMs / base.gapMs)) > 0.2;
}

/** It moves only after the mouse has, and by less the shorter the frame is. */
function isTimedMouse(reading: StepReading): boolean {
  return followsMouse(reading.fastest) && !isOnEveryFrame(reading) && gainOf(reading) < -0.7;
}

/** It runs at a fixed tick rate, and still multiplies by the frame's time. */
function isTimedTwice(reading: StepReading): boolean {
  // At 60 Hz itself, ticks and frames beat against each other.
  const [first = 0, ...others] = OTHER_RATES_HZ.filter((hz) => hz > BASE_HZ).map(
    (hz) => speedAt(reading, hz) * hz,
  );
  const isSteady = sizesOf(reading.fastest, reading.law).spread < STEADY;
  return (
    !isOnEveryFrame(reading) &&
    isSteady &&
    others.every((product) => Math.abs(product / first - 1) < 3 * TOLERANCE)
  );
}

/** It takes one constant step in each frame that a limiter lets through. */
function isCapped(reading: StepReading): boolean {
  const { atRate, law } = reading;
  const sizes = [...atRate.values()].map((tally) => sizesOf(tally, law));
  const isConstant = sizes.every(
    ({ mean, spread }) => spread < CONSTANT && Math.abs(mean - (sizes[0]?.mean ?? 0)) < CONSTANT,
  );
  const isFrequent = (atRate.get(BASE_HZ)?.gapMs ?? Infinity) < (2.1 * 1000) / BASE_HZ;
  // A limiter lets every nth frame through. A fixed tick, or a thing that often rests, does not.
  const isRegular = RATES_HZ.every((hz) => {
    const { gapMs = Number.NaN, steps } = atRate.get(hz) ?? {};
    const frames = (gapMs * hz) / 1000;
    return Math.abs(frames - Math.round(frames)) < TOLERANCE && (steps?.count ?? 0) >= FEWEST_TURNS;
  });
  const isOff = OTHER_RATES_HZ.some(
    (hz) => hz > BASE_HZ && Math.abs(speedAt(reading, hz) - 1) > 2 * TOLERANCE,
  );
  return isConstant && isRegular && isFrequent && isOff;
}

/** A value that measures the frames is meant to follow them: a count in a second, or an average. */
function isMeter({ atRate, law, shape }: StepReading): boolean {
  const [base, fast] = [atRate.get(BASE_HZ), atRate.get(FASTEST_HZ)];
  if (!fast) return false;
  if (law === 'counter') {
    return METER_SECONDS.some(
      (seconds) =>
        base && countsTo(base, BASE_HZ * seconds) && countsTo(fast, FASTEST_HZ * seconds),
    );
  }
  // An average that starts out right for 60 Hz never moves there.
  const averages = (unit: (hz: number) => number): boolean =>
    (!base || staysNear(base, unit(BASE_HZ))) && staysNear(fast, unit(FASTEST_HZ));
  return shape.form === 'easing' && METER_UNITS.some(averages);
}

/** Again and again, and from nothing each time. */
function countsTo({ restarts, peak, falling, steps }: Tally, frames: number): boolean {
  const isRegular = restarts > 0 && Math.abs(steps.count / frames - restarts) < 1 + restarts / 4;
  return falling === 0 && isRegular && Math.abs(peak - frames) <= 3;
}

function staysNear({ values }: Tally, value: number): boolean {
  return Math.abs(values.mean - Math.log(value)) < STEADY && values.spread < 2 * STEADY;
}
