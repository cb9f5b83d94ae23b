import { groupBy } from '../../common/group-by.ts';
import type { Track } from '../instruments/drawn/track.ts';
import { distance, firstFrom, interpolate } from './maths.ts';

/** Two runs first see a thing up to a slow frame apart, and may have moved it twice by then. */
const BIRTH_SLACK_MS = 80;

/** What two things that start in one place must share to be one, from the most to the least. */
const LIKENESSES: ((track: Track) => string)[] = [
  ({ kind, paint, look }) => `${kind}\n${paint}\n${look}`,
  ({ kind, paint, family }) => `${kind}\n${paint}\n${family}`,
  ({ kind, family }) => `${kind}\n${family}`,
];

/**
 * Finds each of `base` again in another run: the first of its kind that starts in the same place
 * and looks the same, or else the nearest thing to that.
 */
export function pair(base: Track[], others: Track[]): Map<Track, Track> {
  const partners = new Map<Track, Track>();
  const free = new Map(others.map((track, order) => [track, order]));
  const single = (): Track[] => base.filter((track) => !partners.has(track));
  const take = (track: Track, partner: Track | undefined): void => {
    if (partner && free.delete(partner)) partners.set(track, partner);
  };

  for (const likenessOf of LIKENESSES) {
    const groups = [...groupBy([...free.keys()], likenessOf)];
    const rows = new Map(groups.map(([likeness, tracks]) => [likeness, rowOf(tracks)]));
    for (const track of single()) {
      const row = rows.get(likenessOf(track));
      if (row) take(track, firstNear(track, row, free));
    }
  }
  const lookOf = ({ kind, look }: Track): string => `${kind}\n${look}`;
  const alike = groupBy([...free.keys()].reverse(), lookOf);
  for (const track of single()) take(track, alike.get(lookOf(track))?.pop());
  return partners;
}

export function startsAlike(track: Track, other: Track): boolean {
  return distance(track.start, other.start) <= slackOf(track);
}

/** Tracks in the order of where they start along the first axis. */
interface SortedTracks {
  tracks: Track[];
  xs: number[];
}

function rowOf(tracks: Track[]): SortedTracks {
  tracks.sort((a, b) => xOf(a) - xOf(b));
  return { tracks, xs: tracks.map(xOf) };
}

function xOf({ start }: Track): number {
  return start[0] ?? 0;
}

/** Of the free tracks that start where `track` does, the first to appear. */
function firstNear(
  track: Track,
  { tracks, xs }: SortedTracks,
  free: Map<Track, number>,
): Track | undefined {
  const [x, slack] = [xOf(track), slackOf(track)];
  let first: Track | undefined;
  let firstOrder = Infinity;
  for (let at = firstFrom(xs, x - slack); at < xs.length && (xs[at] ?? 0) <= x + slack; at++) {
    const other = tracks[at] as Track;
    const order = distance(track.start, other.start) <= slack ? free.get(other) : undefined;
    if (order === undefined || order > firstOrder) continue;
    first = other;
    firstOrder = order;
  }
  return first;
}

function slackOf({ motions, grain }: Track): number {
  const motion = motions.position ?? motions.value;
  if (typeof motion !== 'object') return grain;
  return grain + interpolate(motion.movingMs, motion.distances, BIRTH_SLACK_MS);
}
