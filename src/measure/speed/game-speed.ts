import { clamp } from '../../common/clamp.ts';
import { groupBy } from '../../common/group-by.ts';
import { mean, median, sum } from '../../common/statistics.ts';
import type { Aspect, Motion } from '../instruments/drawn/track.ts';
import { BASE_HZ } from '../rates.ts';
import { compare, durationOf, since } from './compare.ts';
import { countingLongFrames, type FrameSpan } from './long-frames.ts';
import { interpolate } from './maths.ts';
import { pair } from './pair.ts';
import { type DrawnRun, type Subject, subjectsOf, titleOf } from './subjects.ts';

/** A shorter movement is mostly the error of where frames happen to fall. */
const SHORTEST_MS = 200;
/** What moves for this share of its time never rests, so stalls count against it. */
const RESTLESS_SHARE = 0.98;
/** After a longer wait, a thing that has kept its speed looks as if it had been put somewhere else. */
const LONGEST_WAIT_MS = 450;
/** A speed this near to the frame rate's own share is tied to it, as a logarithm. */
const TIED = 0.1;
/** One part must differ by this much from the rest to speak for the game, as a logarithm. */
const APART = 0.15;
/** A crowd agrees if half of it is this near to its usual speed, as a logarithm. */
const AGREEMENT = 0.05;
/** So many frames in a row take about the same time, however a cap spaces them. */
const FRAMES_IN_SPELL = 12;
/** A run whose frame rate swung by less than this, as a logarithm, had no stall to speak of. */
const CALM = 0.02;
/** Counts, sizes and fades are too noisy to go by while there is anything else. */
const DIRECT: Aspect[] = ['position', 'rotation', 'value'];

export interface GameSpeed {
  /** 1 is the speed at 60 Hz with no load. */
  speed: number;
  /** Set where that is the speed of one part alone: the part, and the speed of the rest. */
  part?: { name: string; restSpeed: number };
}

interface SubjectSpeed {
  subject: Subject;
  speed: number;
  isEven: boolean;
  /** It keeps one speed, so a longer step brings it no error. */
  isSteady: boolean;
  /** For how long it was seen in both runs. */
  seenMs: number;
}

/**
 * The game's own speed in `other`, a run whose `hz` is the frame rate that it reached. Two runs
 * drift apart by chance, so it is the median over the kinds of thing that moved. But one kind that
 * moves by the frame is no chance, and then it is that kind's.
 *
 * Where the run's frame rate was not the same throughout, give its `frames`.
 */
export function gameSpeed(
  base: DrawnRun,
  other: DrawnRun,
  frames: FrameSpan[] = [],
): GameSpeed | undefined {
  const swing = swingOf(frames.map(({ timeMs }) => timeMs));
  const direct = [
    ({ subject }: SubjectSpeed) => !subject.track.isDeclared,
    ({ subject }: SubjectSpeed) => DIRECT.includes(subject.channel),
  ].reduce(
    (all, isBetter) => (all.some(isBetter) ? all.filter(isBetter) : all),
    read(base, other, swing, countingLongFrames(frames)),
  );
  // With no stalls, an uneven pace is a thing going another way. In a crowd, few are even but by chance.
  const even = direct.filter(({ isEven }) => isEven);
  const readings = swing < CALM && 2 * even.length >= direct.length ? even : direct;
  const frameSpeed = other.hz / BASE_HZ;
  const isTied = (speed: number): boolean => gap(speed, frameSpeed) < TIED && gap(speed, 1) > APART;
  const byKind = groupBy(readings, ({ subject: { track, channel } }) =>
    [channel, track.kind, track.family, track.paint].join(),
  );
  const kinds = [...byKind.values()]
    .flatMap((all) => {
      // In a crowd that agrees on its speed, even one member that differs is no chance.
      const odd = seenLong(all).filter((one) => one.isEven && one.isSteady && isTied(one.speed));
      const others = all.filter((one) => !odd.includes(one));
      return odd.length > 0 && agree(others) ? [odd, others] : [all];
    })
    .map((kind) => ({
      kind,
      speed: usualSpeed(kind),
      isSteady: kind.some(({ isSteady }) => isSteady),
      seenMs: longestMsOf(kind),
    }))
    // Where collisions have sent a crowd other ways, its median can pass a game but not fail it.
    .filter(({ kind, speed }) => agree(kind) || gap(speed, 1) < AGREEMENT);
  if (kinds.length === 0) return undefined;

  const tied = kinds.filter(
    ({ kind, speed }) =>
      isTied(speed) && kind.some(({ isEven, subject }) => isEven && !subject.isSprayed),
  );
  const restSpeed = usualSpeed(kinds.filter((kind) => !tied.includes(kind)));
  const subject = tied[0]?.kind[0]?.subject;
  if (!subject) return { speed: restSpeed };
  const speed = usualSpeed(tied);
  const isPart = gap(restSpeed, 1) < TIED;
  return isPart ? { speed, part: { name: titleOf(subject), restSpeed } } : { speed };
}

type Seen = Pick<SubjectSpeed, 'speed' | 'seenMs' | 'isSteady'>;

function usualSpeed(all: Seen[]): number {
  const long = seenLong(all);
  const steady = long.filter(({ isSteady }) => isSteady);
  return median((steady.length > 0 ? steady : long).map(({ speed }) => speed));
}

function agree(all: Seen[]): boolean {
  const usual = usualSpeed(all);
  return median(seenLong(all).map(({ speed }) => gap(speed, usual))) < AGREEMENT;
}

/** A PC's frame rate changes through a run, so what was seen only for a moment of it does not count. */
function seenLong<One extends Seen>(all: One[]): One[] {
  const longestMs = longestMsOf(all);
  return all.filter(({ seenMs }) => seenMs >= longestMs / 2);
}

function longestMsOf(all: Seen[]): number {
  return all.reduce((most, { seenMs }) => Math.max(most, seenMs), 0);
}

/** How far stalls and slow spells put a run's mean frame rate from its usual one, as a logarithm. */
function swingOf(frameTimesMs: number[]): number {
  const spellsMs = Array.from(
    { length: Math.ceil(frameTimesMs.length / FRAMES_IN_SPELL) },
    (_, at) => mean(frameTimesMs.slice(at * FRAMES_IN_SPELL, (at + 1) * FRAMES_IN_SPELL)),
  );
  return spellsMs.length > 0 ? gap(mean(frameTimesMs), median(spellsMs)) : 0;
}

function read(
  base: DrawnRun,
  other: DrawnRun,
  swing: number,
  retime: (motion: Motion) => Motion,
): SubjectSpeed[] {
  const partners = pair(base.tracks, other.tracks);
  return subjectsOf(base).flatMap((subject) => {
    const theirs = partners.get(subject.track)?.motions[subject.channel];
    if (typeof theirs !== 'object') return [];
    const motions = since(subject.motion, retime(theirs), other.fromMs);
    const {
      pace,
      isEven = false,
      isSteady = false,
    } = compare(...motions, other.hz, SHORTEST_MS) ?? {};
    if (pace === undefined) return [];
    const overall = isRestless(motions[0]) ? overallPace(...motions) : pace;
    // More than the swing explains is a thing that was lost from sight, as a tile is among its like.
    const speed = clamp(overall, pace / Math.exp(swing), pace * Math.exp(swing));
    return { subject, isEven, isSteady, speed, seenMs: Math.min(...motions.map(durationOf)) };
  });
}

function isRestless({ timesMs, movingMs }: Motion): boolean {
  return (movingMs.at(-1) ?? 0) >= RESTLESS_SHARE * ((timesMs.at(-1) ?? 0) - (timesMs[0] ?? 0));
}

/** By the clock on the wall, where a check's `pace` leaves out the stretches that differ. */
function overallPace(base: Motion, other: Motion): number {
  const common = Math.min(base.distances.at(-1) ?? 0, other.distances.at(-1) ?? 0);
  const tookMs = ({ distances, timesMs, stepMs }: Motion): number => {
    const endMs = interpolate(distances, timesMs, common);
    const waitsMs = timesMs.map((atMs, index) => Math.min(endMs, timesMs[index + 1] ?? 0) - atMs);
    const longestMs = Math.max(LONGEST_WAIT_MS, 3 * stepMs);
    return sum(waitsMs.filter((waitMs) => waitMs > 0 && waitMs < longestMs));
  };
  return tookMs(base) / tookMs(other);
}

function gap(a: number, b: number): number {
  return Math.abs(Math.log(a / b));
}
