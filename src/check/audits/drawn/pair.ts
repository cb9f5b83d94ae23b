import { groupBy } from '../../../common/group-by.ts';
import type { Track } from '../../instruments/drawn/track.ts';
import { distance, interpolate } from '../../maths.ts';

/** Two runs first see a thing up to a slow frame apart, and may have moved it twice by then. */
const BIRTH_SLACK_MS = 80;

/**
 * Finds each of `base` again in another run: the first of its kind that starts in the same place
 * and looks the same, or else the nearest thing to that.
 */
export function pair(base: Track[], others: Track[]): Map<Track, Track> {
  const partners = new Map<Track, Track>();
  const free = new Map(
    [...groupBy(others, (track) => track.kind)].map(([kind, all]) => [kind, new Set(all)]),
  );
  const looksAlike = (a: Track, b: Track): boolean => a.look === b.look;
  const startsAlike = (a: Track, b: Track): boolean => distance(a.start, b.start) <= slackOf(a);

  for (const fits of [
    (a: Track, b: Track): boolean => a.paint === b.paint && looksAlike(a, b) && startsAlike(a, b),
    (a: Track, b: Track): boolean =>
      a.paint === b.paint && a.family === b.family && startsAlike(a, b),
    (a: Track, b: Track): boolean => a.family === b.family && startsAlike(a, b),
    looksAlike,
  ]) {
    for (const track of base.filter((candidate) => !partners.has(candidate))) {
      const candidates = free.get(track.kind) ?? new Set();
      for (const other of candidates) {
        if (!fits(track, other)) continue;
        partners.set(track, other);
        candidates.delete(other);
        break;
      }
    }
  }
  return partners;
}

const slacks = new WeakMap<Track, number>();

function slackOf(track: Track): number {
  const known = slacks.get(track);
  if (known !== undefined) return known;
  const motion = track.motions.position ?? track.motions.value;
  const early =
    typeof motion === 'object' ? interpolate(motion.movingMs, motion.distances, BIRTH_SLACK_MS) : 0;
  slacks.set(track, track.grain + early);
  return track.grain + early;
}
