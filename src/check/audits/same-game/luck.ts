import { groupBy } from '../../../common/group-by.ts';
import { SETUP_MS } from '../../../measure/instruments/drawn/census.ts';
import { moves, placeAt, type Traces } from '../../../measure/paths/traces.ts';
import { windowAt } from '../../../measure/paths/window.ts';
import { BASE_HZ } from '../../../measure/rates.ts';
import { ANOTHER_WAY } from '../../../measure/thresholds.ts';
import type { Departure } from './blame.ts';
import { lostPress } from './causes.ts';
import type { PathRuns } from './path-runs.ts';

// A game with a random generator of its own, which it asks in every frame, has the same luck at
// 59 Hz as at 60, and other luck at every other rate. A fault grows with the distance from 60 Hz.

/** Places within so many grains are in order either way. */
const SLACK = 2;
const FEWEST_BIRTHS = 3;

/** Leaves out what differs at nearly every rate in no order, and what may follow from that. */
export function withoutLuck(departures: Departure[], paths: PathRuns): Departure[] {
  const { base, rates } = paths;
  const kinds = [...groupBy(departures, ({ likeness }) => likeness).values()].map((all) => ({
    all,
    hasCause: all.some((departure) => isOrdered(departure, paths)) || losesPresses(all, paths),
  }));
  const lucky = kinds.filter(({ all, hasCause }) => all.length >= rates.length - 1 && !hasCause);
  const luckFromMs = Math.min(
    ...lucky.flatMap(({ all }) => all.map(({ fromMs }) => fromMs)),
    ...[...base.byLikeness.keys()].map((likeness) => bornByLuckFrom(likeness, paths)),
  );
  return kinds.flatMap(({ all, hasCause }) => {
    if (all.some(({ likeness }) => bornByLuckFrom(likeness, paths) < Infinity)) return [];
    const isOnlyWhenSlow = all.length === 1 && all[0]?.run === rates[0];
    return hasCause || isOnlyWhenSlow ? all : all.filter(({ atMs }) => atMs < luckFromMs);
  });
}

/** Presses are lost in no order too. But that spares the slowest rate, which luck does not. */
export function losesPresses(departures: Departure[], { evidence, rates }: PathRuns): boolean {
  return (
    departures.every(({ run }) => run !== rates[0]) &&
    departures.some((departure) => lostPress(departure, evidence.input.events)?.isLostThere)
  );
}

/** When things of a likeness first appear, if they do so at other moments at nearly every rate. */
function bornByLuckFrom(likeness: string, { base, rates }: PathRuns): number {
  const birthsIn = ({ byLikeness }: Traces): number[] =>
    (byLikeness.get(likeness) ?? [])
      .filter((trace) => moves(trace) && !trace.isSprayed)
      .map(({ fromMs }) => fromMs);
  const ours = birthsIn(base);
  if (ours.length < FEWEST_BIRTHS) return Infinity;
  const differing = rates.filter(({ traces, lagMs }) => {
    const theirs = birthsIn(traces);
    const isOff = (atMs: number, index: number): boolean =>
      !(Math.abs((theirs[index] ?? Infinity) - atMs) <= windowAt(ANOTHER_WAY, atMs) + lagMs);
    return ours.filter(isOff).length > ours.length / 3;
  });
  return differing.length >= rates.length - 1
    ? (ours.find((atMs) => atMs > SETUP_MS) ?? Infinity)
    : Infinity;
}

/** Whether, at the moment of a departure, the thing is further along with each higher rate. */
function isOrdered({ likeness, axis, atMs, grain }: Departure, { base, rates }: PathRuns): boolean {
  const levelIn = ({ byLikeness }: Traces): number => {
    const [only, other] = (byLikeness.get(likeness) ?? []).filter(
      (trace) => moves(trace) && trace.fromMs <= atMs && atMs <= trace.toMs,
    );
    return only && !other ? (placeAt(only, atMs)[axis] ?? 0) : Number.NaN;
  };
  // At the fastest rate, rounding may have taken over from whatever goes wrong at the others.
  const levels = [...rates.slice(0, -1), { hz: BASE_HZ, traces: base }]
    .sort((a, b) => a.hz - b.hz)
    .map(({ traces }) => levelIn(traces) / grain);
  const [first = 0, last = 0, ours] = [levels[0], levels.at(-1), levelIn(base) / grain];
  const sign = Math.sign(last - first);
  return (
    Math.min(sign * (ours - first), sign * (last - ours)) > SLACK &&
    levels.every((level, index) => sign * (level - (levels[index - 1] ?? level)) >= -SLACK)
  );
}
