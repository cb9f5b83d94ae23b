import { groupBy } from '../../common/group-by.ts';
import { placeKey } from '../code/code.ts';
import { drawnIn } from '../drawn-run.ts';
import type { Evidence, Recording } from '../evidence.ts';
import { MOST_AXES } from '../instruments/drawn/path.ts';
import { PIXEL_GRAIN } from '../instruments/drawn/sighting.ts';
import type { Path, Signal, Track } from '../instruments/drawn/track.ts';
import { BASE_HZ } from '../rates.ts';
import { firstFrom } from '../speed/maths.ts';
import { sprayedAmong } from '../speed/spawns.ts';

/** A score or a count of sounds means something once it is off by one, which is twelve of these. */
const SIGNAL_GRAIN = 1 / 13;
/** What moves this seldom is on a timer, or is an element that is only carried by its parent. */
const TIMER_MS = 100;
const LONGEST_STEP_MS = 300;
/** What lives this long is a hero, an enemy or the scenery, and no spark. */
const LASTING_MS = 2000;
/** A bar that grows from one end moves its middle by half as much. */
const BAR_SHARE = 0.6;
/** Beyond this, a grain would be less than the error of drawing on whole pixels. */
const MOST_MAGNIFIED = 2.5;

/** Where a thing was, or what a number read, for as long as it was there. */
export interface Trace extends Path {
  /** Traces that share this can stand for each other. */
  likeness: string;
  source: Track | Signal;
  axes: number;
  /** The smallest difference that means anything. */
  grain: number;
  fromMs: number;
  toMs: number;
  /** It is seen to move only so often, as on a timer, and may be early or late by that much. */
  stepMs: number;
  /** It is one of a stream of particles. */
  isSprayed: boolean;
}

/** The traces of one run. */
export interface Traces {
  byLikeness: Map<string, Trace[]>;
  byKind: Map<string, Trace[]>;
  byFamily: Map<string, Trace[]>;
  /** The likenesses of crowds that were not followed whole. */
  sampled: Set<string>;
  endMs: number;
}

const known = new WeakMap<Recording, Traces>();

/** Evidence of version 1 holds none. */
export function hasPaths({ drawn }: Recording): boolean {
  return drawn.every(({ signals }) => signals);
}

export function tracesOf(evidence: Evidence, recording: Recording): Traces {
  const traces = known.get(recording) ?? read(evidence, recording);
  known.set(recording, traces);
  return traces;
}

export function isTrack(source: Trace['source']): source is Track {
  return 'motions' in source;
}

export function likenessOf({ kind, paint, look, label = '' }: Track): string {
  return [kind, paint, look, label].join('\n');
}

/** Things that are drawn or moved by the same code share this. */
export function familyOf(source: Trace['source']): string {
  if (!isTrack(source)) return source.id;
  const { kind, family, stack, label } = source;
  return `${kind}\n${label ?? (family || stack.slice(0, 2).map(placeKey).join())}`;
}

export function isLasting(trace: Trace | undefined): trace is Trace {
  return trace !== undefined && trace.toMs - trace.fromMs >= LASTING_MS;
}

export function moves({ timesMs }: Trace): boolean {
  return timesMs.length > 1;
}

/** The ends are held. */
export function placeAt({ timesMs, values, axes }: Trace, timeMs: number): number[] {
  const next = Math.min(firstFrom(timesMs, timeMs), timesMs.length - 1);
  const last = Math.max(0, next - 1);
  const spanMs = (timesMs[next] ?? 0) - (timesMs[last] ?? 0);
  const share = spanMs > 0 ? Math.min(1, (timeMs - (timesMs[last] ?? 0)) / spanMs) : 1;
  const place: number[] = [];
  for (let axis = 0; axis < axes; axis++) {
    const from = values[last * axes + axis] ?? 0;
    place.push(from + share * ((values[next * axes + axis] ?? 0) - from));
  }
  return place;
}

/** The least and the most of one axis, up to a moment. */
export function boundsOf(trace: Trace, axis: number, untilMs: number): [number, number] {
  const { timesMs, values, axes } = trace;
  const end = placeAt(trace, untilMs)[axis] ?? 0;
  let [least, most] = [end, end];
  for (let index = 0; (timesMs[index] ?? Infinity) < untilMs; index++) {
    least = Math.min(least, values[index * axes + axis] ?? 0);
    most = Math.max(most, values[index * axes + axis] ?? 0);
  }
  return [least, most];
}

export function rangeOf(trace: Trace, axis: number, untilMs: number): number {
  const [least, most] = boundsOf(trace, axis, untilMs);
  return most - least;
}

/** The mean velocity along one axis, for each millisecond. */
export function velocityOf(trace: Trace, axis: number, fromMs: number, toMs: number): number {
  return (
    ((placeAt(trace, toMs)[axis] ?? 0) - (placeAt(trace, fromMs)[axis] ?? 0)) / (toMs - fromMs)
  );
}

function read(evidence: Evidence, recording: Recording): Traces {
  const tracks = drawnIn(evidence, recording, BASE_HZ).tracks.filter(isPlaced);
  const endMs = tracks.reduce((latest, { lastSeenMs }) => Math.max(latest, lastSeenMs), 0);
  const sprayed = sprayedAmong(tracks);
  const signals = recording.drawn
    .flatMap(({ signals = [] }) => signals)
    .filter(isCount)
    .filter(({ name }) => !evidence.ignore.some((text) => name.includes(text)));
  const traces = [
    ...tracks.map((track) => traceOfTrack(track, sprayed.has(track))),
    ...signals.map((signal) => traceOfSignal(signal, endMs)),
  ];
  return {
    byLikeness: groupBy(traces, ({ likeness }) => likeness),
    byKind: groupBy(traces, ({ source }) => source.kind),
    byFamily: groupBy(traces, ({ source }) => familyOf(source)),
    sampled: new Set(tracks.filter(({ isSampled }) => isSampled).map(likenessOf)),
    endMs,
  };
}

/** Spawning has no place, and a whole picture has too many. The middle of a bar moves as it grows. */
function isPlaced({ start, motions, grain }: Track): boolean {
  const [moved = 0, grown = 0] = [motions.position, motions.size].map((motion) =>
    typeof motion === 'object' ? motion.reach : 0,
  );
  if (grain === PIXEL_GRAIN && grown > 0 && moved <= BAR_SHARE * grown) return false;
  return start.length > 0 && start.length <= MOST_AXES && !motions.picture;
}

export function traceOfTrack(track: Track, isSprayed: boolean): Trace {
  const { start, frame, bornMs, lastSeenMs, path = { timesMs: [bornMs], values: start } } = track;
  const life = { fromMs: bornMs, toMs: lastSeenMs };
  const likeness = likenessOf(track);
  const { position } = track.motions;
  const stepMs =
    typeof position === 'object' && position.stepMs >= TIMER_MS
      ? Math.min(position.stepMs, LONGEST_STEP_MS)
      : 0;
  // The pixels of a small canvas are shown large.
  const grain = track.grain / Math.max(1, Math.min(MOST_MAGNIFIED, frame?.[2] ?? 1));
  return {
    ...path,
    ...life,
    likeness,
    source: track,
    axes: start.length,
    grain,
    stepMs,
    isSprayed,
  };
}

/** A score or a clock goes one way. A number that goes up and down is a gauge, such as a frame time. */
function isCount({ path: { values } }: Signal): boolean {
  const steps = values.slice(1).map((value, index) => value - (values[index] ?? 0));
  return steps.every((step) => step >= 0) || steps.every((step) => step <= 0);
}

function traceOfSignal(signal: Signal, toMs: number): Trace {
  const { id, kind, path } = signal;
  // A count stays as it is until the next time.
  const steps: Path = {
    timesMs: path.timesMs.flatMap((timeMs) => [timeMs, timeMs]).slice(1),
    values: path.values.flatMap((value) => [value, value]).slice(0, -1),
  };
  return {
    ...(kind === 'text' ? path : steps),
    likeness: id,
    source: signal,
    axes: 1,
    grain: SIGNAL_GRAIN,
    fromMs: path.timesMs[0] ?? 0,
    toMs,
    stepMs: 0,
    isSprayed: false,
  };
}
