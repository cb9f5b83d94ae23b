import { SOUND } from '../instruments/digest/kinds.ts';
import { areAlike } from '../instruments/digest/sums.ts';
import type { Activity } from './activity.ts';

/** The step in which a game is explored: nine frames, which hold a press and its first effect. */
export const INTERVAL_MS = 300;
/** A cursor that jumps, and blinks, gives up to three sizes of gap. Motion gives one a frame. */
const LEAST_SIZES_OF_MOTION = 4;
/** A gap that keeps less than this share from one interval to the next is dying away. */
const SHRINKING_SHARE = 0.95;

/** What one run did in a stretch of game time. */
export interface Sample {
  activity: Activity;
  /** By kind, and then by the time of the frame or the timer. */
  sums: Map<string, Map<number, number>>;
}

/**
 * For each kind that two runs did not show alike, the difference of their sums in each frame. A sum
 * is linear in where things are, so whatever moves in the same way in both runs leaves a gap as it is.
 */
export type Gaps = Map<string, number[]>;

/** A stretch of game time in both runs. */
export interface Interval {
  endMs: number;
  tried: Sample;
  idle: Sample;
  gaps: Gaps;
}

export function gapsBetween({ sums: a }: Sample, { sums: b }: Sample): Gaps {
  const gaps: Gaps = new Map();
  for (const kind of new Set([...a.keys(), ...b.keys()])) {
    const [ours, theirs] = [a.get(kind), b.get(kind)];
    const times = new Set([...(ours?.keys() ?? []), ...(theirs?.keys() ?? [])]);
    const sizes = [...times]
      .sort((one, other) => one - other)
      .map((atMs) => {
        const [sum, other] = [ours?.get(atMs) ?? 0, theirs?.get(atMs) ?? 0];
        return areAlike(sum, other) ? 0 : sum - other;
      });
    if (kind !== SOUND && sizes.some(Boolean)) gaps.set(kind, sizes);
  }
  return gaps;
}

export function isStill({ sums }: Sample): boolean {
  return [...sums.values()].every((timed) => countDistinct([...timed.values()]) <= 1);
}

/** Whether something moved in one run as it did not in the other, rather than jumped. */
export function showsMotion(gaps: Gaps[]): boolean {
  const kinds = new Set(gaps.flatMap((one) => [...one.keys()]));
  return [...kinds].some((kind) => {
    const sizes = gaps.flatMap((one) => one.get(kind) ?? []).filter(Boolean);
    return countDistinct(sizes) >= LEAST_SIZES_OF_MOTION;
  });
}

/** Whether every gap is smaller than it was, as when both runs ease towards one place. */
export function isShrinking(earlier: Gaps, later: Gaps): boolean {
  const widest = (sizes: number[] = []): number => Math.max(0, ...sizes.map(Math.abs));
  return [...later].every(
    ([kind, sizes]) => widest(sizes) < SHRINKING_SHARE * widest(earlier.get(kind)),
  );
}

export function countDistinct(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted.filter((value, at) => !areAlike(value, sorted[at - 1] ?? Number.NaN)).length;
}
