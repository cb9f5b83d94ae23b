import { sum } from '../../../common/statistics.ts';
import { gapTo } from '../../../measure/paths/gap.ts';
import { canCompare, grainIn } from '../../../measure/paths/parting.ts';
import { isTrack, moves, placeAt, type Trace, velocityOf } from '../../../measure/paths/traces.ts';
import { type Turn, turnsOf } from '../../../measure/paths/turns.ts';
import { windowAt } from '../../../measure/paths/window.ts';
import { BASE_HZ } from '../../../measure/rates.ts';
import { ANOTHER_WAY } from '../../../measure/thresholds.ts';
import type { Risk } from '../../result.ts';
import { ADVICE } from '../../wording.ts';
import { formatLength, thingOf } from './describe.ts';
import { likelyMover, placeOf } from './likely-line.ts';
import type { PathRuns } from './path-runs.ts';

// Stepping speed and place in turn puts the top of a curve off by an amount that goes with the
// length of the step. Chance follows no such law.

/** A curve of fewer grains is no jump. */
const LEAST_RISE = 10;
/** How far the rates may be from that law, as a share of the whole difference. */
const MISFIT = 0.15;
/** Near the top of a curve, a thing is this much slower than on the way there. A bounce is not. */
const SLOW_AT_TOP = 0.35;
const TOP_MS = 40;
/** In a crowd, the first few tell. */
const MOST_ALIKE = 3;

/** How far one curve goes at each rate, the slowest first. */
export interface Drift {
  trace: Trace;
  axis: number;
  atMs: number;
  rises: { hz: number; rise: number }[];
  /** From the least rise to the most, as a share of that at 60 Hz. */
  share: number;
}

interface Curve extends Turn {
  axis: number;
  top: number[];
}

/** The largest first. */
export function driftsIn(paths: PathRuns): Drift[] {
  const { base, rates } = paths;
  const all = rates.map(({ traces }) => traces);
  return [...base.byLikeness]
    .filter(([likeness]) => canCompare(likeness, base, ...all))
    .flatMap(([, traces]) => traces.filter(isScripted).slice(0, MOST_ALIKE))
    .flatMap((trace) => placeAt(trace, 0).flatMap((_, axis) => driftOf(paths, trace, axis) ?? []))
    .sort((a, b) => b.share - a.share);
}

function isScripted(trace: Trace): boolean {
  return isTrack(trace.source) && moves(trace) && !trace.isSprayed && !trace.source.isDeclared;
}

function driftOf({ base, rates }: PathRuns, trace: Trace, axis: number): Drift | undefined {
  const grain = grainIn(base, trace);
  // A jump that just clears a ledge comes down again only where it falls short.
  const [slowest] = rates[0]?.traces.byLikeness.get(trace.likeness) ?? [];
  const curve = curveOf(trace, axis, grain) ?? (slowest && curveOf(slowest, axis, grain));
  if (!curve) return undefined;
  const rises = rates.map(({ hz, traces, lagMs }) => ({
    hz,
    rise: riseIn(traces.byLikeness.get(trace.likeness) ?? [], curve, lagMs),
  }));
  const ours = riseIn([trace], curve, 0);
  const steps = rises.map(({ hz }) => 1 / hz - 1 / BASE_HZ);
  const errors = rises.map(({ rise }) => rise - ours);
  const slope =
    sum(steps.map((step, at) => step * (errors[at] ?? 0))) / sum(steps.map((step) => step ** 2));
  const spread = Math.max(...errors) - Math.min(...errors);
  const fits = steps.every(
    (step, at) => Math.abs((errors[at] ?? 0) - slope * step) <= MISFIT * spread + grain / 4,
  );
  if (!fits || !(spread >= 2 * grain)) return undefined;
  return { trace, axis, atMs: curve.timeMs, rises, share: spread / ours };
}

function curveOf(trace: Trace, axis: number, grain: number): Curve | undefined {
  const [first, ...later] = turnsOf(trace, axis, LEAST_RISE * grain);
  // A thing may be a step into its first curve when it is first drawn.
  const turn = [...later, first].find((one) => one && isCurved(trace, axis, one));
  return turn && { ...turn, axis, top: placeAt(trace, turn.timeMs) };
}

function isCurved(trace: Trace, axis: number, { timeMs }: Turn): boolean {
  const speedBefore = (spans: number): number =>
    Math.abs(velocityOf(trace, axis, timeMs - (spans + 1) * TOP_MS, timeMs - spans * TOP_MS));
  return speedBefore(0) < SLOW_AT_TOP * Math.max(...[2, 3, 4, 5].map(speedBefore));
}

/** How far the nearest of `alike` goes in a curve. NaN, which fits no law, if none of them slows there. */
function riseIn(alike: Trace[], { timeMs, level, rise, axis, top }: Curve, lagMs: number): number {
  const windowMs = windowAt(ANOTHER_WAY, timeMs) + lagMs;
  const gapOf = (other: Trace): number => gapTo(other, top, timeMs, windowMs).size;
  const [partner] = alike
    .filter(({ fromMs, toMs }) => fromMs < timeMs && timeMs < toMs)
    .sort((a, b) => gapOf(a) - gapOf(b));
  if (!partner) return Number.NaN;
  const beyond = (atMs: number): number =>
    Math.sign(rise) * ((placeAt(partner, atMs)[axis] ?? 0) - level);
  const corners = partner.timesMs.filter((atMs) => Math.abs(atMs - timeMs) <= windowMs);
  const furthest = Math.max(...corners.map(beyond));
  return furthest >= beyond(timeMs + windowMs) ? Math.abs(rise) + furthest : Number.NaN;
}

/** Such as "goes 120 px at 30 Hz and 133 px at 240 Hz before it turns back". */
export function describeDrift({ trace, rises }: Drift): string {
  const ends = [rises[0], rises.at(-1)].map(
    (one) => `${formatLength(trace, one?.rise ?? 0)} at ${one?.hz} Hz`,
  );
  return `goes ${ends.join(' and ')} before it turns back`;
}

export function driftRisk(paths: PathRuns, drift: Drift): Risk {
  const { trace, axis, share } = drift;
  return {
    id: 'drift',
    summary: `The ${thingOf(paths.evidence, trace)} ${describeDrift(drift)}: ${Math.round(100 * share)}% apart.`,
    fix: ADVICE['integration-error'].fix,
    ...placeOf(likelyMover(paths, trace, axis), paths, trace),
  };
}
