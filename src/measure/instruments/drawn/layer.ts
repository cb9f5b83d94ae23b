import { callStack } from '../../../game/page/stack.ts';
import type { Census } from './census.ts';
import { type Matches, match } from './match.ts';
import { blankSighting, isUsable, type Sighting, type Sort } from './sighting.ts';
import { Thing } from './thing.ts';

/** It bounds the memory that a game which never ends its picture takes. */
export const MOST_PER_PICTURE = 100_000;
/** A thing that blinks is still the same thing when it comes back within this time. */
const BLINK_MS = 250;
const MOST_MISSING = 100;
/** Stacks are slow, and a game that fades its colours has no end of looks. */
const MOST_SITES = 1500;
/** Our own calls, and enough of the game's to get out of a library such as p5. */
export const STACK_DEPTH = 14;

/** Things of one sort on one surface, which have no identity but what is drawn for them. */
export class Layer {
  /** The things of the last picture in the order of drawing, and those that vanished lately. */
  drawn: Thing[] = [];
  missing: Thing[] = [];
  isOverfull = false;
  readonly sort: Sort;
  readonly #census: Census;
  readonly #container: object;
  /** The first `#count` are this picture's. */
  readonly #seen: Sighting[] = [];
  #count = 0;
  #matches: Matches = [];
  /** Where each look was first drawn from, by paint and by size. */
  readonly #sites = new Map<string, Map<number, string>>();
  #siteCount = 0;

  constructor(sort: Sort, census: Census, container: object) {
    this.sort = sort;
    this.#container = container;
    this.#census = census;
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  /** Adds a sighting to this picture, for the caller to fill in its values. */
  add(paint: string, width: number, height: number): Sighting {
    if (this.#count === MOST_PER_PICTURE) this.isOverfull = true;
    else this.#count++;
    const index = this.#count - 1;
    if (index === this.#seen.length) this.#seen.push(blankSighting(this.sort));
    const sighting = this.#seen[index] as Sighting;
    sighting.paint = paint;
    sighting.width = width;
    sighting.height = height;
    sighting.stack = undefined;
    return sighting;
  }

  /** As `add`, during the very call that draws, so that the line can be told. */
  addCall(paint: string, width: number, height: number): Sighting {
    const sighting = this.add(paint, width, height);
    const likely = this.drawn[this.#count - 1];
    if (likely?.wantsStack) sighting.stack = callStack(STACK_DEPTH);
    const isKnown = likely?.paint === paint && likely.width === width && likely.height === height;
    if (!isKnown && this.#siteCount < MOST_SITES && !this.#siteOf(sighting)) {
      const bySize = this.#sites.get(paint) ?? new Map<number, string>();
      this.#sites.set(paint, bySize.set(sizeOf(sighting), callStack(STACK_DEPTH)));
      this.#siteCount++;
    }
    return sighting;
  }

  /** Matches this picture with the one before. */
  end(nowMs: number): void {
    const count = this.#keepUsable();
    const matches = this.#matches;
    const left = match(this.sort, this, this.#seen, count, matches);
    matches.length = count;
    for (let index = 0; index < count; index++) {
      const sighting = this.#seen[index] as Sighting;
      const thing = matches[index];
      if (thing) thing.note(sighting, nowMs);
      else matches[index] = this.#newThing(sighting, nowMs);
    }
    this.#matches = this.drawn;
    this.drawn = matches as Thing[];
    if (left.length > 0 || this.missing.length > 0) {
      this.missing = left.filter((one) => nowMs - one.lastSeenMs < BLINK_MS).slice(0, MOST_MISSING);
    }
    this.#count = 0;
  }

  #newThing(sighting: Sighting, nowMs: number): Thing {
    const site = this.#siteOf(sighting) ?? '';
    return new Thing(this.sort, sighting, site, nowMs, this.#census).within(this.#container);
  }

  #siteOf(sighting: Sighting): string | undefined {
    return this.#sites.get(sighting.paint)?.get(sizeOf(sighting));
  }

  /** Moves the sightings that can be used to the front, and counts them. */
  #keepUsable(): number {
    const seen = this.#seen;
    let count = 0;
    for (let index = 0; index < this.#count; index++) {
      const sighting = seen[index] as Sighting;
      if (!isUsable(sighting)) continue;
      seen[index] = seen[count] as Sighting;
      seen[count++] = sighting;
    }
    return count;
  }
}

function sizeOf({ width, height }: Sighting): number {
  return (width << 15) ^ height;
}
