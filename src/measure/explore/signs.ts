import { difference, intersection, type Spans, union } from './spans.ts';
import { TEXT } from './terms.ts';

/** What tells one part of a game from another: the code that runs, and the kinds of thing shown. */
export class Signs {
  readonly code: Spans;
  readonly looks: ReadonlySet<string>;

  constructor(code: Spans = [], looks: Iterable<string> = []) {
    this.code = code;
    this.looks = new Set(looks);
  }

  /** Stretches of code and looks, counted alike. */
  get size(): number {
    return this.code.length / 2 + this.looks.size;
  }

  /** What the looks that are text say. */
  get texts(): string[] {
    return [...this.looks].flatMap((look) =>
      look.startsWith(TEXT) ? look.slice(TEXT.length) : [],
    );
  }

  plus(other: Signs): Signs {
    return new Signs(union(this.code, other.code), [...this.looks, ...other.looks]);
  }

  without(other: Signs): Signs {
    const looks = [...this.looks].filter((look) => !other.looks.has(look));
    return new Signs(difference(this.code, other.code), looks);
  }

  within(other: Signs): Signs {
    const looks = [...this.looks].filter((look) => other.looks.has(look));
    return new Signs(intersection(this.code, other.code), looks);
  }
}

export function anyOf(all: Signs[]): Signs {
  return all.reduce((sum, signs) => sum.plus(signs), new Signs());
}

/** What never went away. */
export function allOf([first = new Signs(), ...rest]: Signs[]): Signs {
  return rest.reduce((common, signs) => common.within(signs), first);
}
