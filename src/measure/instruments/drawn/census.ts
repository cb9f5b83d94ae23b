import type { Thing } from './thing.ts';

// Which members of a crowd are kept. The rules go by the order in which things appear and start to
// move, which is the same at every rate.

/** What appears before this is the game setting itself up. */
export const SETUP_MS = 100;
/** So many things of one look, and of one kind, are followed from start to finish at a time. */
const FULL_PER_LOOK = 64;
const FULL_PER_KIND = 192;
/** A player differs from the crowd in its look, so the first of each look have room of their own. */
const RARE_PER_LOOK = 2;
const RARE_PER_KIND = 192;
/** The others are followed for long enough to show a speed. */
const BRIEF_MS = 700;
const BRIEF_PER_KIND = 5000;
/** Still things count when they appear, or move at another rate. A background needs no more. */
const NEW_PER_MOMENT = 500;
const NEW_PER_KIND = 3000;
/** Longer than a blink, and than the wait between two looks at an element that is at rest. */
const GONE_MS = 300;

interface Crowd {
  /** Those that are followed from start to finish, and not gone, each with its look. */
  full: Map<Thing, string>;
  fullByLook: Map<string, number>;
  sweptMs: number;
  moving: number;
  brief: number;
  unfollowed: number;
  born: number;
  bornAtOnce: number;
  lastBornMs: number;
}

export class Census {
  readonly things = new Set<Thing>();
  readonly #crowds = new Map<string, Crowd>();

  addNew(thing: Thing): void {
    const crowd = this.#crowdOf(thing);
    if (crowd.lastBornMs !== thing.bornMs) crowd.bornAtOnce = 0;
    crowd.lastBornMs = thing.bornMs;
    if (++crowd.bornAtOnce <= NEW_PER_MOMENT && ++crowd.born <= NEW_PER_KIND)
      this.things.add(thing);
  }

  /** For a thing that has just changed for the first time. Returns how long to follow it for. */
  addMoving(thing: Thing, nowMs: number): number {
    const crowd = this.#crowdOf(thing);
    crowd.moving++;
    const forMs = admit(crowd, thing, nowMs);
    // What moves unfollowed must not pass for standing still.
    if (forMs > 0) this.things.add(thing);
    else this.things.delete(thing);
    return forMs;
  }

  /** A sentence for each crowd that was not followed in full. */
  sampled(): string[] {
    return [...this.#crowds].flatMap(([kind, { moving, brief, unfollowed }]) => {
      if (brief === 0) return [];
      const rest = unfollowed > 0 ? `, and ${unfollowed} not at all` : '';
      const full = moving - brief - unfollowed;
      return `Of ${moving} moving things of the kind “${kind}”, ${full} were followed throughout, ${brief} for their first ${BRIEF_MS / 1000} s${rest}.`;
    });
  }

  #crowdOf({ sort: { kind } }: Thing): Crowd {
    const crowd = this.#crowds.get(kind) ?? emptyCrowd();
    this.#crowds.set(kind, crowd);
    return crowd;
  }
}

function emptyCrowd(): Crowd {
  const counts = { moving: 0, brief: 0, unfollowed: 0, born: 0, bornAtOnce: 0 };
  return { full: new Map(), fullByLook: new Map(), sweptMs: 0, lastBornMs: 0, ...counts };
}

function admit(crowd: Crowd, thing: Thing, nowMs: number): number {
  if (crowd.sweptMs !== nowMs) sweep(crowd, nowMs);
  const look = lookOf(thing);
  const alike = crowd.fullByLook.get(look) ?? 0;
  const room = FULL_PER_KIND + (alike < RARE_PER_LOOK ? RARE_PER_KIND : 0);
  if (alike < FULL_PER_LOOK && crowd.full.size < room) {
    crowd.full.set(thing, look);
    crowd.fullByLook.set(look, alike + 1);
    return Infinity;
  }
  if (crowd.brief < BRIEF_PER_KIND) {
    crowd.brief++;
    return BRIEF_MS;
  }
  crowd.unfollowed++;
  return 0;
}

/** Frees the room of those that are gone. */
function sweep(crowd: Crowd, nowMs: number): void {
  crowd.sweptMs = nowMs;
  for (const [thing, look] of crowd.full) {
    if (nowMs - thing.lastSeenMs < GONE_MS) continue;
    crowd.full.delete(thing);
    crowd.fullByLook.set(look, (crowd.fullByLook.get(look) ?? 1) - 1);
  }
}

/** Tiles and a player may differ only in where on one sheet they are cut from. */
function lookOf({ paint, width, height, sort, values }: Thing): string {
  const frame = sort.parts.find(({ aspect }) => aspect === 'animation');
  return [paint, width, height, frame && values.slice(frame.from, frame.to)].join();
}
