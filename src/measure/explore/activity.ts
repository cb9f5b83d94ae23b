import { textsOf } from '../instruments/digest/kinds.ts';
import { difference, intersection, type Spans, union } from './spans.ts';

/** What tells one part of a game from another: the code that runs, and the kinds of thing shown. */
export class Activity {
  readonly code: Spans;
  readonly kinds: ReadonlySet<string>;

  constructor(code: Spans = [], kinds: Iterable<string> = []) {
    this.code = code;
    this.kinds = new Set(kinds);
  }

  /** Stretches of code and kinds, counted alike. */
  get size(): number {
    return this.code.length / 2 + this.kinds.size;
  }

  /** What the kinds that are text say. */
  get texts(): string[] {
    return textsOf(this.kinds);
  }

  plus(other: Activity): Activity {
    return new Activity(union(this.code, other.code), [...this.kinds, ...other.kinds]);
  }

  without(other: Activity): Activity {
    const kinds = [...this.kinds].filter((kind) => !other.kinds.has(kind));
    return new Activity(difference(this.code, other.code), kinds);
  }

  within(other: Activity): Activity {
    const kinds = [...this.kinds].filter((kind) => other.kinds.has(kind));
    return new Activity(intersection(this.code, other.code), kinds);
  }
}

export function anyOf(all: Activity[]): Activity {
  return all.reduce((sum, activity) => sum.plus(activity), new Activity());
}

/** What never went away. */
export function allOf([first = new Activity(), ...rest]: Activity[]): Activity {
  return rest.reduce((common, activity) => common.within(activity), first);
}
