import { groupBy } from '../../../common/group-by.ts';
import { distance, length, plus, type Vector } from '../../maths.ts';

/** How far a thing of unknown speed may go in a frame, in grains: 80 pixels. */
const FIRST_STEP_GRAINS = 32;
/** What a change of colour or size counts as, in grains. */
const NEW_LOOK_GRAINS = 8;

export interface Seen {
  at: Vector;
  look: string;
  paint?: string | undefined;
}

export interface Known extends Seen {
  /** Its last move, if it ever moved. */
  step: Vector | undefined;
}

/**
 * Works out which draw call continues which thing, as a picture carries no identities. `drawn` are
 * the things of the last picture in the order of drawing, and `missing` those that vanished lately.
 */
export function matchByPaint<Thing extends Known>(
  drawn: Thing[],
  missing: Thing[],
  seen: Seen[],
  grain: number,
): Map<Seen, Thing | undefined> {
  // A paint that is in both pictures keeps its things apart. The others are changing colour.
  const [before, now] = [drawn, seen].map((all) => new Set(all.map(({ paint }) => paint)));
  const groupOf = ({ paint }: Seen): string =>
    (before?.has(paint) && now?.has(paint) && paint) || '';
  const [drawnIn, missingIn] = [groupBy(drawn, groupOf), groupBy(missing, groupOf)];
  const matches = new Map<Seen, Thing | undefined>();
  for (const [group, sightings] of groupBy(seen, groupOf)) {
    const last = drawnIn.get(group) ?? [];
    const things = match([...last, ...(missingIn.get(group) ?? [])], last.length, sightings, grain);
    for (const [index, sighting] of sightings.entries()) matches.set(sighting, things[index]);
  }
  return matches;
}

/** The thing for each of `seen`, if any. The first `drawnBefore` of `known` are in order. */
function match<Thing extends Known>(
  known: Thing[],
  drawnBefore: number,
  seen: Seen[],
  grain: number,
): (Thing | undefined)[] {
  const matches: (Thing | undefined)[] = seen.map(() => undefined);
  const free = new Set(known);
  const sameCount = drawnBefore === seen.length;
  const take = (thing: Thing, index: number): void => {
    matches[index] = thing;
    free.delete(thing);
  };
  const takeInOrder = (fits: (thing: Thing, sighting: Seen) => boolean): void => {
    for (const [index, sighting] of seen.entries()) {
      const thing = index < drawnBefore ? known[index] : undefined;
      if (thing && !matches[index] && free.has(thing) && fits(thing, sighting)) take(thing, index);
    }
  };
  const unmatched = (): Numbered[] =>
    seen.flatMap((sighting, index) =>
      matches[index] ? [] : [{ at: sighting.at, look: sighting.look, index }],
    );
  // Units other than pixels say nothing about how far is far.
  const firstStep = grain < 1 ? Infinity : FIRST_STEP_GRAINS * grain;

  takeInOrder((thing, { at }) => distance(thing.at, at) === 0 || isOnCourse(thing, at));
  if (free.size === 0) return matches;

  const resting = [...free].filter((thing) => !thing.step);
  const byPlace = groupBy(resting.length > 0 ? unmatched() : [], ({ at }) => at.join());
  for (const thing of resting) {
    const twin = byPlace.get(thing.at.join())?.shift();
    if (twin) take(thing, twin.index);
  }
  if (sameCount) takeInOrder((thing, { at }) => !thing.step && distance(thing.at, at) < firstStep);

  const missing = new Set(known.slice(drawnBefore));
  const rangeOf = (thing: Thing): number =>
    thing.step || missing.has(thing) ? 3 * length(thing.step ?? []) + 4 * grain : firstStep;
  takeNearest([...free], unmatched(), rangeOf, NEW_LOOK_GRAINS * grain, take);

  // What is left in its old place in the order has wrapped around or been put back.
  if (sameCount) takeInOrder(() => true);
  return matches;
}

interface Numbered extends Seen {
  index: number;
}

function isOnCourse({ at, step }: Known, next: Vector): boolean {
  return step !== undefined && distance(plus(at, step), next) <= length(step) / 2;
}

/** The surest matches go first; a thing whose choice is gone takes the next best. */
function takeNearest<Thing extends Known>(
  things: Thing[],
  sightings: Numbered[],
  rangeOf: (thing: Thing) => number,
  newLookCost: number,
  take: (thing: Thing, index: number) => void,
): void {
  const open = new Set(sightings);
  const choose = (thing: Thing): { thing: Thing; cost: number; best?: Numbered } => {
    const expected = plus(thing.at, thing.step ?? []);
    const range = rangeOf(thing);
    let best: Numbered | undefined;
    let cost = Number.MAX_VALUE;
    const [x = 0] = expected;
    for (const sighting of sightings) {
      // The first axis alone rules out most, and this loop is where a busy game's time goes.
      if (Math.abs(x - (sighting.at[0] ?? 0)) > range || !open.has(sighting)) continue;
      const gap = distance(expected, sighting.at);
      if (gap > range || gap >= cost) continue;
      const total = sighting.look === thing.look ? gap : gap + newLookCost;
      if (total < cost) [best, cost] = [sighting, total];
    }
    return { thing, cost, best };
  };
  for (const choice of things.map(choose).sort((a, b) => a.cost - b.cost)) {
    const { best } = !choice.best || open.has(choice.best) ? choice : choose(choice.thing);
    if (best && open.delete(best)) take(choice.thing, best.index);
  }
}
