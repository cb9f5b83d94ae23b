import { groupBy } from '../../../common/group-by.ts';
import { gap, Neighbourhood, type Open } from './nearest.ts';
import type { Sighting, Sort } from './sighting.ts';
import type { Thing } from './thing.ts';

// A picture carries no identities, so which draw call continues which thing has to be worked out.

/** How far a thing of unknown speed may go in a frame, in grains: 80 pixels. */
const FIRST_STEP_GRAINS = 32;
/** How many neighbours in the order of drawing may have gone, or come, between two matches. */
const LOOK_AHEAD = 3;

/** The thing that each sighting continues, if any. */
export type Matches = (Thing | undefined)[];

/**
 * Fills `matches` for the first `count` of `seen`, and returns the things that are left over.
 * `drawn` are those of the last picture in the order of drawing, and `missing` vanished lately.
 */
export function match(
  sort: Sort,
  { drawn, missing }: { drawn: Thing[]; missing: Thing[] },
  seen: Sighting[],
  count: number,
  matches: Matches,
): Thing[] {
  /** What was not plainly continued, each with how far the matching had got before it. */
  const skipped = new Map<Thing, number>();
  const open: Open[] = [];
  let next = 0;
  const skipTo = (end: number): void => {
    for (let at = next; at < end; at++) skipped.set(drawn[at] as Thing, next);
  };
  // Nearly every thing is drawn after the same one as before, and is where it was headed.
  for (let index = 0; index < count; index++) {
    const sighting = seen[index] as Sighting;
    const found = findAhead(drawn, next, index, sighting);
    matches[index] = found < 0 ? undefined : drawn[found];
    if (found < 0) open.push({ index, sighting, after: next, isTaken: false });
    if (found > next) skipTo(found);
    next = Math.max(next, found + 1);
  }
  skipTo(drawn.length);
  const left = [...skipped.keys()];
  if (open.length === 0) return left.concat(missing);

  // A paint that is in both pictures keeps its things apart. The others are changing colour.
  const [before, now] = [paintsOf(drawn, drawn.length), paintsOf(seen, count)];
  const groupOf = ({ paint }: Thing | Sighting): string =>
    before.has(paint) && now.has(paint) ? paint : '';
  const [leftIn, missingIn] = [groupBy(left, groupOf), groupBy(missing, groupOf)];
  const free = new Set([...left, ...missing]);
  for (const [group, sightings] of groupBy(open, ({ sighting }) => groupOf(sighting))) {
    const search = new Matcher(sort, free, matches, sightings);
    search.run(leftIn.get(group) ?? [], missingIn.get(group) ?? [], skipped);
  }
  return [...free];
}

/** Where among `drawn`, from `next` on, the thing that plainly continues as `sighting` is; or -1. */
function findAhead(drawn: Thing[], next: number, index: number, sighting: Sighting): number {
  if (continues(drawn[next], sighting, true)) return next;
  if (index > next && continues(drawn[index], sighting, true)) return index;
  for (let at = next + 1; at <= next + LOOK_AHEAD; at++) {
    if (continues(drawn[at], sighting, false)) return at;
  }
  return -1;
}

/**
 * A thing that is drawn in its turn may also have slowed down. Without that, a tile that was once
 * mistaken for its neighbour would hop on along the row, by one tile a frame.
 */
function continues(thing: Thing | undefined, sighting: Sighting, isInTurn: boolean): boolean {
  if (thing?.paint !== sighting.paint) return false;
  const slack = thing.stride / 2;
  return gap(thing, sighting, 1) <= slack || (isInTurn && gap(thing, sighting, 0) <= slack);
}

function paintsOf(all: { paint: string }[], count: number): Set<string> {
  const paints = new Set<string>();
  for (let index = 0, last: string | undefined; index < count; index++) {
    const paint = all[index]?.paint ?? '';
    if (paint !== last) paints.add(paint);
    last = paint;
  }
  return paints;
}

/** Matches the sightings of one paint that did not plainly continue anything. */
class Matcher {
  readonly #sort: Sort;
  readonly #free: Set<Thing>;
  readonly #matches: Matches;
  readonly #open: Open[];

  constructor(sort: Sort, free: Set<Thing>, matches: Matches, open: Open[]) {
    this.#sort = sort;
    this.#free = free;
    this.#matches = matches;
    this.#open = open;
  }

  run(left: Thing[], missing: Thing[], skipped: Map<Thing, number>): void {
    const { grain } = this.#sort;
    // Units other than pixels say nothing about how far is far.
    const firstStep = grain < 1 ? Infinity : FIRST_STEP_GRAINS * grain;
    const sameCount = left.length === this.#open.length;
    const isInPlace = (thing: Thing, { after }: Open): boolean => skipped.get(thing) === after;
    this.#takeInOrder(left, (thing, { sighting }) => continues(thing, sighting, true));
    const resting = [...left, ...missing].filter((thing) => thing.stride === 0);
    this.#takeNearest(resting, () => 0);
    if (sameCount) {
      this.#takeInOrder(
        left,
        (thing, open) =>
          thing.stride === 0 && isInPlace(thing, open) && gap(thing, open.sighting, 0) < firstStep,
      );
    }
    const vanished = new Set(missing);
    this.#takeNearest([...left, ...missing], (thing) =>
      thing.stride > 0 || vanished.has(thing) ? 3 * thing.stride + 4 * grain : firstStep,
    );
    // What is left in its old place in the order has wrapped around or been put back.
    if (sameCount) this.#takeInOrder(left, isInPlace);
  }

  #take(thing: Thing, open: Open): void {
    this.#matches[open.index] = thing;
    this.#free.delete(thing);
    open.isTaken = true;
  }

  #takeInOrder(things: Thing[], fits: (thing: Thing, open: Open) => boolean): void {
    this.#open.forEach((open, rank) => {
      const thing = things[rank];
      if (!thing || open.isTaken || !fits(thing, open)) return;
      if (this.#free.has(thing)) this.#take(thing, open);
    });
  }

  /** The surest matches go first; a thing whose choice is gone takes the next best. */
  #takeNearest(things: Thing[], rangeOf: (thing: Thing) => number): void {
    const free = things.filter((thing) => this.#free.has(thing));
    const open = this.#open.filter(({ isTaken }) => !isTaken);
    if (free.length === 0 || open.length === 0) return;
    const around = new Neighbourhood(open, this.#sort.axes);
    const choices = free.map((thing) => around.choose(thing, rangeOf(thing)));
    for (const choice of choices.filter(({ best }) => best).sort((a, b) => a.cost - b.cost)) {
      const { thing } = choice;
      const { best } = choice.best?.isTaken ? around.choose(thing, rangeOf(thing)) : choice;
      if (best) this.#take(thing, best);
    }
  }
}
