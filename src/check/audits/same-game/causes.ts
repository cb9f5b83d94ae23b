import type { InputEvent } from '../../../game/input.ts';
import { placeAt, type Trace, velocityOf } from '../../../measure/paths/traces.ts';
import { turnsOf } from '../../../measure/paths/turns.ts';
import { windowAt } from '../../../measure/paths/window.ts';
import { BASE_HZ } from '../../../measure/rates.ts';
import { ANOTHER_WAY } from '../../../measure/thresholds.ts';
import type { Departure } from './blame.ts';
import { answerOf, isPress, nameOfPress } from './presses.ts';

// Each usual cause leaves a shape of its own in the two paths.

/** Three slow frames: long enough to show a speed, and short enough to show a change of it. */
const SPAN_MS = 100;
/** A step of so many grains, 20 px, is longer than many a wall is thick. */
const LONG_STEP = 8;
/** A thing has stopped, or has not answered, if it does less than this share of what it did. */
const HARDLY = 0.25;
/** In grains. */
const LEAST_HOP = 4;
/** An easing that overshoots turns back within this time, again and again. */
const RINGING_MS = 300;

/** Where the thing in one run stops or turns, while that in the other goes on. */
export interface Obstacle {
  level: number;
  /** Along the axis: 1 or -1. */
  direction: number;
  atMs: number;
  /** The speed with which it came, for each millisecond. */
  speed: number;
}

/** The moments at which whatever made the two part may have happened. */
function onsetOf({ fromMs, atMs, run }: Departure): [number, number] {
  return [Math.max(0, fromMs - windowAt(ANOTHER_WAY, fromMs) - run.lagMs - SPAN_MS), atMs];
}

export function obstacleTo(
  stopped: Trace,
  passing: Trace,
  departure: Departure,
): Obstacle | undefined {
  const { axis, grain, atMs } = departure;
  const [fromMs, toMs] = onsetOf(departure);
  for (const timeMs of stopped.timesMs.filter((one) => fromMs <= one && one <= toMs)) {
    const velocity = velocityOf(stopped, axis, timeMs - SPAN_MS, timeMs);
    const [direction, speed] = [Math.sign(velocity), Math.abs(velocity)];
    const onward = direction * velocityOf(stopped, axis, timeMs, Math.max(atMs, timeMs + SPAN_MS));
    const levels = stopped.timesMs
      .filter((one) => timeMs <= one && one <= timeMs + SPAN_MS)
      .map((one) => direction * (placeAt(stopped, one)[axis] ?? 0));
    const level = direction * Math.max(...levels);
    const beyond = direction * ((placeAt(passing, atMs)[axis] ?? 0) - level);
    if (speed * SPAN_MS > grain && onward < speed * HARDLY ** 2 && beyond > 2 * grain) {
      return { level, direction, atMs: timeMs, speed };
    }
  }
  return undefined;
}

export function isTunnelling(departure: Departure): boolean {
  const { ours, theirs, run, grain } = departure;
  if (!ours || !theirs || isRinging(departure)) return false;
  const [slower, faster] = run.hz < BASE_HZ ? [theirs, ours] : [ours, theirs];
  const frameMs = 1000 / Math.min(run.hz, BASE_HZ);
  return (obstacleTo(faster, slower, departure)?.speed ?? 0) * frameMs >= LONG_STEP * grain;
}

/** Whether it swings to and fro at the slower rate, where it comes to rest at 60 Hz. */
export function isRinging(departure: Departure): boolean {
  const { ours, theirs, axis, grain, run, atMs } = departure;
  if (!ours || !theirs || run.hz > BASE_HZ) return false;
  const [fromMs] = onsetOf(departure);
  const swings = (trace: Trace): number =>
    turnsOf(trace, axis, 2 * grain).filter(
      ({ timeMs }) => fromMs <= timeMs && timeMs <= atMs + RINGING_MS,
    ).length;
  return swings(theirs) >= swings(ours) + 2;
}

/** The press that only one of the two answers, and whether that is the one at 60 Hz. */
export function lostPress(
  departure: Departure,
  events: InputEvent[],
): { press: InputEvent; isLostThere: boolean } | undefined {
  const { ours, theirs, axis, grain } = departure;
  const [fromMs, toMs] = onsetOf(departure);
  const presses = events.filter(
    (event) => isPress(event) && fromMs <= event.atMs && event.atMs <= toMs,
  );
  // A thing that hardly answers the control's other presses only happened to land or turn at this one.
  const isSteeredBy = (press: InputEvent, trace: Trace | undefined): boolean => {
    const others = events.filter(
      (event) => event !== press && isPress(event) && nameOfPress(event) === nameOfPress(press),
    );
    const answered = others.filter(({ atMs }) => answerOf(trace, axis, atMs) > grain);
    return others.length < 2 || answered.length >= HARDLY * others.length;
  };
  // A jump that is far too low is over so soon that it seems not to have been made.
  const hops = ({ atMs }: InputEvent, trace: Trace | undefined): boolean =>
    (trace ? turnsOf(trace, axis, LEAST_HOP * grain) : []).some(
      ({ timeMs }) => atMs < timeMs && timeMs < atMs + SPAN_MS,
    );
  for (const press of presses) {
    const [our = 0, their = 0] = [ours, theirs].map((trace) => answerOf(trace, axis, press.atMs));
    if (Math.max(our, their) > grain && Math.min(our, their) < HARDLY * Math.max(our, their)) {
      const isLostThere = their < our;
      const [answering, other] = isLostThere ? [ours, theirs] : [theirs, ours];
      if (isSteeredBy(press, answering) && !hops(press, other)) return { press, isLostThere };
    }
  }
  return undefined;
}
