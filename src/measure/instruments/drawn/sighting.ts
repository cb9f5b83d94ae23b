import type { Aspect } from './track.ts';

/** More than the error of drawing on whole pixels, or the tremble of a body at rest. */
export const PIXEL_GRAIN = 2.5;
/** For units that could be anything, such as metres or clip space. */
export const FINE_GRAIN = 0.002;

/** What a thing is drawn with, and its size before any transform, in whole units. */
export interface Look {
  /** It seldom changes: an image, a name, or a colour without its opacity. */
  paint: string;
  width: number;
  height: number;
}

/** One look at one thing. Followers fill the same few again and again, so nothing may keep one. */
export interface Sighting extends Look {
  /** Laid out as its sort's `parts` say. */
  values: number[];
  /** The calls that drew, made or moved it, as `callStack` gives them. */
  stack: string | undefined;
  /** What its maker calls it, where that is no part of its look. */
  label: string;
  /** A CSS or Web Animation put it here, and no script. */
  isDeclared: boolean;
}

/** Where one aspect lies among the values of a sighting. */
export interface AspectRange {
  aspect: Aspect;
  from: number;
  to: number;
}

/** What all things of one kind have in common. */
export interface Sort {
  kind: string;
  /** The smallest change of place that means anything. */
  grain: number;
  parts: AspectRange[];
  /** How many values the first part has. It tells a thing from the others, mostly by its place. */
  axes: number;
  /** Puts a look into words. */
  describe(look: Look): string;
}

/** `sizes` says how many values each aspect has, in the order in which sightings hold them. */
export function sortOf(
  kind: string,
  grain: number,
  sizes: Partial<Record<Aspect, number>>,
  describe: Sort['describe'] = () => '',
): Sort {
  let to = 0;
  const parts = Object.entries(sizes).map(([aspect, size]) => {
    to += size;
    return { aspect: aspect as Aspect, from: to - size, to };
  });
  return { kind, grain, parts, axes: parts[0]?.to ?? 0, describe };
}

export function blankSighting({ parts }: Sort): Sighting {
  const values: number[] = [];
  // Fractions from the start, so that the engine gives every such list one layout.
  for (let left = parts.at(-1)?.to ?? 0; left > 0; left--) values.push(Number.NaN);
  return { paint: '', width: 0, height: 0, values, stack: undefined, label: '', isDeclared: false };
}

export function looksAlike(a: Look, b: Look): boolean {
  return a.paint === b.paint && a.width === b.width && a.height === b.height;
}

export function isUsable({ values }: Sighting): boolean {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += Math.abs(values[index] ?? 0);
  // The bound keeps squares finite, and fails for NaN too.
  return total < 1e30;
}
