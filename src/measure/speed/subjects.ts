import { ASPECTS, type Aspect, type Motion, type Track } from '../instruments/drawn/track.ts';
import { nameOf } from '../names.ts';
import { BASE_HZ } from '../rates.ts';
import { SUBJECT } from '../thresholds.ts';
import { type Comparison, compare, durationOf, since, standstill, startOf } from './compare.ts';
import { pair, startsAlike } from './pair.ts';
import { isSpray, spawnTracks, sprayTest } from './spawns.ts';

export interface DrawnRun {
  hz: number;
  /** Only what happened from this time on was at `hz`. */
  fromMs: number;
  tracks: Track[];
}

/** One way in which one thing moved at 60 Hz. */
export interface Subject {
  track: Track;
  channel: Aspect;
  motion: Motion;
  /** It is one of a stream of particles. */
  isSprayed: boolean;
}

export function titleOf({ track, channel }: Subject): string {
  return channel === 'opacity' ? `opacity of ${nameOf(track)}` : nameOf(track);
}

/** The tracks of a run, and those of its spawning, less the ones that the user ruled out. */
export function toRun(
  hz: number,
  tracks: Track[],
  isWanted: (track: Track) => boolean = () => true,
  fromMs: number = 0,
): DrawnRun {
  const wanted = tracks.filter(isWanted);
  return { hz, fromMs, tracks: [...wanted, ...spawnTracks(wanted).filter(isWanted)] };
}

export function subjectsOf({ tracks }: DrawnRun): Subject[] {
  const isSprayed = sprayTest(tracks);
  return tracks.flatMap((track) =>
    ASPECTS.flatMap((channel) => {
      const motion = track.motions[channel];
      if (typeof motion !== 'object' || !isTelling(track, channel, motion)) return [];
      return [{ track, channel, motion, isSprayed: isSprayed(track, motion) }];
    }),
  );
}

function isTelling(track: Track, channel: Aspect, motion: Motion): boolean {
  if (durationOf(motion) < shortestMsOf(track)) return false;
  if (channel === 'spawning') return !isSpray(motion.stepMs);
  const isCount = channel === 'animation' || channel === 'changes';
  return !isCount || motion.stepMs > SUBJECT.slowerThanFramesMs;
}

function shortestMsOf({ kind }: Track): number {
  return kind.startsWith('probe ') ? SUBJECT.shortestProbeMs : SUBJECT.shortestMs;
}

/** Returns a function that compares any subject of `base` with its partner in `other`. */
export function comparer(
  base: DrawnRun,
  other: DrawnRun,
): (subject: Subject) => Comparison | undefined {
  const partners = partnersOf(base, other);
  return ({ track, channel, motion }) => {
    const partner = partners.get(track);
    const theirs = partner?.motions[channel];
    if (!partner || theirs === 'erratic') return undefined;
    if (theirs)
      return compare(...since(motion, theirs, other.fromMs), other.hz, shortestMsOf(track));
    if (channel === 'spawning' || channel === 'changes') return undefined;
    const wasThere =
      partner.lastSeenMs - Math.max(partner.bornMs, startOf(motion)) > SUBJECT.standstillMs;
    const isSure =
      wasThere && startsAlike(track, partner) && motion.timesMs.length >= SUBJECT.standstillEntries;
    return isSure ? standstill(motion, other.hz) : undefined;
  };
}

/** Two runs are compared more than once, and pairing is most of the work. */
const pairings = new WeakMap<Track[], WeakMap<Track[], Map<Track, Track>>>();

export function partnersOf(
  { tracks: ours }: DrawnRun,
  { tracks: theirs }: DrawnRun,
): Map<Track, Track> {
  const known = pairings.get(ours) ?? new WeakMap<Track[], Map<Track, Track>>();
  const partners = known.get(theirs) ?? pair(ours, theirs);
  pairings.set(ours, known.set(theirs, partners));
  return partners;
}

/** The subjects of `base` that a second run at 60 Hz did not repeat. */
export function unrepeated(base: DrawnRun, control: DrawnRun, subjects: Subject[]): Subject[] {
  const compareOne = comparer(base, { ...control, hz: BASE_HZ });
  return subjects.filter((subject) => {
    const { pace = 0, distance = 0 } = compareOne(subject) ?? {};
    return Math.max(Math.abs(pace - 1), Math.abs(distance - 1)) > SUBJECT.repeatTolerance;
  });
}

/** Spawning is not a thing of its own, unless nothing else moves. */
export function countThings(subjects: Subject[]): number {
  const moving = subjects.filter(({ channel }) => channel !== 'spawning');
  return new Set(moving.map(({ track }) => track)).size || Math.min(1, subjects.length);
}
