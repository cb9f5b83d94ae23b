import { PIXEL_GRAIN } from '../instruments/drawn/sighting.ts';
import type { Track } from '../instruments/drawn/track.ts';
import { distance } from '../speed/maths.ts';
import { PARTING, type Tolerance } from '../thresholds.ts';
import { type Gap, gapTo, gapToBounds, NO_PATH } from './gap.ts';
import { familyOf, isTrack, moves, placeAt, rangeOf, type Trace, type Traces } from './traces.ts';
import { overshootsOf } from './turns.ts';
import { windowAt } from './window.ts';

// Two runs are compared with no need to know which thing is which: each thing must keep near the
// path of some thing like it in the other run.

/** The first time that a thing of one likeness is far from all such things in another run. */
export interface Parting {
  likeness: string;
  /** When it set off on its own way, and when it had got far. */
  fromMs: number;
  atMs: number;
  /** The thing in each run. One of them may lack it. */
  ours: Trace | undefined;
  theirs: Trace | undefined;
  /** The axis along which they are far apart, and the smallest difference that means anything. */
  axis: number;
  grain: number;
}

interface Comparison {
  tolerance: Tolerance;
  /** The one axis to look along, if not all. */
  axis?: number | undefined;
}

type Partings = Map<string, Parting | undefined>;
/** The audits go over all the evidence again after each stage of a check. */
const known = new WeakMap<Traces, WeakMap<Traces, Partings>>();

/** The first parting of each likeness. */
export function partingsOf(ours: Traces, theirs: Traces, tolerance: Tolerance): Parting[] {
  const likenesses = new Set([...ours.byLikeness.keys(), ...theirs.byLikeness.keys()]);
  return [...likenesses].flatMap(
    (likeness) => partingOf(likeness, ours, theirs, { tolerance }) ?? [],
  );
}

export function partingOf(
  likeness: string,
  ours: Traces,
  theirs: Traces,
  how: Comparison,
): Parting | undefined {
  const byRun = known.get(ours) ?? new WeakMap<Traces, Partings>();
  const partings: Partings = byRun.get(theirs) ?? new Map();
  known.set(ours, byRun.set(theirs, partings));
  const key = JSON.stringify([likeness, how]);
  if (!partings.has(key)) partings.set(key, findParting(likeness, ours, theirs, how));
  return partings.get(key);
}

function findParting(
  likeness: string,
  ours: Traces,
  theirs: Traces,
  how: Comparison,
): Parting | undefined {
  if (!canCompare(likeness, ours, theirs)) return undefined;
  const forth = firstParting(likeness, ours, theirs, how, Infinity);
  const back = firstParting(likeness, theirs, ours, how, forth?.atMs ?? Infinity);
  return back ? { ...back, ours: back.theirs, theirs: back.ours } : forth;
}

export function canCompare(likeness: string, ...runs: Traces[]): boolean {
  return runs.every(
    ({ sampled, byLikeness }) =>
      !sampled.has(likeness) &&
      (byLikeness.get(likeness) ?? []).filter(moves).length <= PARTING.largestCrowd,
  );
}

function firstParting(
  likeness: string,
  run: Traces,
  other: Traces,
  how: Comparison,
  beforeMs: number,
): Parting | undefined {
  const traces = run.byLikeness.get(likeness) ?? [];
  const [sample] = traces;
  if (!sample) return undefined;
  const alike = other.byLikeness.get(likeness) ?? [];
  const isStill = !traces.some(moves) && !alike.some(moves);
  if (isStill && isTrack(sample.source) && !isTelling(sample.source, alike.length > 0))
    return undefined;
  const others = { own: traces, alike, standIns: standInsFor(sample, other) };
  const grain = grainIn(run, sample);
  let first: Parting | undefined;
  for (const trace of traces) {
    const untilMs = Math.min(trace.toMs, other.endMs, first?.atMs ?? beforeMs);
    if (!trace.isSprayed) first = follow(trace, others, how, grain, untilMs) ?? first;
  }
  return first;
}

/**
 * Whether a thing that stands still means anything by being there. In unknown units it may be any
 * setting of a shader, and a shape of a size that only one run has may be the bar of a meter.
 */
function isTelling({ grain, paint }: Track, isInBoth: boolean): boolean {
  return grain === PIXEL_GRAIN && (isInBoth || !paint.startsWith('#'));
}

interface Others {
  /** The things of its likeness in its own run, and in the other. */
  own: Trace[];
  alike: Trace[];
  /** These count only for a thing whose partner has gone, and only in its very place. */
  standIns: Trace[];
}

/** A thing that changes its colour, its size or its pose looks otherwise a moment later. */
function standInsFor({ likeness, source }: Trace, { byFamily }: Traces): Trace[] {
  const family = isTrack(source) ? byFamily.get(familyOf(source)) : undefined;
  return family?.filter((other) => other.likeness !== likeness) ?? [];
}

const grains = new WeakMap<Trace[], number>();

/** The smallest difference of place that means anything for one thing of a run. */
export function grainIn({ byKind }: Traces, { source, grain }: Trace): number {
  const kin = byKind.get(source.kind);
  if (!isTrack(source) || source.grain === PIXEL_GRAIN || !kin) return grain;
  const widest = (most: number, trace: Trace): number =>
    Math.max(most, ...placeAt(trace, 0).map((_, axis) => rangeOf(trace, axis, Infinity)));
  const found = grains.get(kin) ?? Math.max(grain, kin.reduce(widest, 0) / PARTING.screenGrains);
  grains.set(kin, found);
  return found;
}

function follow(
  trace: Trace,
  { own, alike, standIns }: Others,
  { tolerance, axis: onlyAxis }: Comparison,
  grain: number,
  untilMs: number,
): Parting | undefined {
  let partner: Trace | undefined;
  let closeMs = trace.fromMs;
  let farTimesMs: number[] = [];
  const overshoots = overshootsOf(trace, PARTING.samePlace * grain);
  for (const timeMs of samplesOf(trace.fromMs, untilMs, overshoots)) {
    const windowMs = windowAt(tolerance, timeMs) + trace.stepMs;
    const place = placeAt(trace, timeMs);
    // Nearly always, the thing that was nearest a moment ago is still in the very place.
    if (partner && farTimesMs.length === 0 && isAt(partner, place, timeMs, grain)) {
      closeMs = timeMs;
      continue;
    }
    const gapOf = (other: Trace | undefined, within: number = Infinity): Gap =>
      other && isThere(other, timeMs, windowMs) && gapToBounds(other, place) <= within
        ? gapTo(other, place, timeMs, windowMs)
        : NO_PATH;

    let [nearest, gap] = [partner, gapOf(partner)];
    for (let index = 0; gap.size > grain && index < alike.length; index++) {
      const other = gapOf(alike[index], gap.size);
      if (other.size < gap.size) [nearest, gap] = [alike[index], other];
    }
    const rangeAlong = (axis: number): number =>
      Math.min(widestOf(own, axis, timeMs), widestOf(alike, axis, timeMs + windowMs));
    const isFar = (by: number, axis: number): boolean =>
      axis === (onlyAxis ?? axis) &&
      Math.abs(by) >= tolerance.grains * grain &&
      Math.abs(by) >= tolerance.rangeShare * rangeAlong(axis);
    const axis = gap === NO_PATH ? 0 : gap.by.findIndex(isFar);
    const isHere = (other: Trace | undefined): boolean =>
      gapOf(other, PARTING.samePlace * grain).size <= PARTING.samePlace * grain;
    const isSingle = !partner || partner.toMs < timeMs + windowMs;
    const standIn = axis >= 0 && isSingle ? standIns.find(isHere) : undefined;
    farTimesMs = farTimesMs.filter(
      (farMs) => timeMs - farMs < 2 * PARTING.farSamples * PARTING.sampleMs,
    );
    if (axis >= 0 && !standIn) farTimesMs.push(timeMs);
    else if (farTimesMs.length === 0 && (standIn || gap.size <= PARTING.samePlace * grain)) {
      [partner, closeMs] = [standIn ?? nearest, timeMs];
    }
    const isOvershoot = farTimesMs.at(-1) === timeMs && overshoots.includes(timeMs);
    if (farTimesMs.length < PARTING.farSamples && !isOvershoot) continue;
    const theirs = [partner, nearest].find((one) => one && isThere(one, timeMs, windowMs));
    const { likeness } = trace;
    return { likeness, fromMs: closeMs, atMs: timeMs, ours: trace, theirs, axis, grain };
  }
  return undefined;
}

function samplesOf(fromMs: number, untilMs: number, extra: number[]): number[] {
  const length = Math.max(0, Math.ceil((untilMs - fromMs) / PARTING.sampleMs));
  const even = Array.from({ length }, (_, index) => fromMs + index * PARTING.sampleMs);
  return [...even, ...extra.filter((timeMs) => timeMs < untilMs)].sort((a, b) => a - b);
}

/** What scrolls into view late brings along all the drift so far, so its forerunners set the scale. */
function widestOf(traces: Trace[], axis: number, untilMs: number): number {
  return traces.reduce(
    (most, trace) =>
      trace.fromMs <= untilMs ? Math.max(most, rangeOf(trace, axis, untilMs)) : most,
    0,
  );
}

function isAt(trace: Trace, place: number[], timeMs: number, grain: number): boolean {
  return timeMs <= trace.toMs && distance(placeAt(trace, timeMs), place) <= grain;
}

function isThere({ fromMs, toMs }: Trace, timeMs: number, windowMs: number): boolean {
  const slackMs = windowMs + PARTING.presenceSlackMs;
  return fromMs - slackMs <= timeMs && timeMs <= toMs + slackMs;
}
