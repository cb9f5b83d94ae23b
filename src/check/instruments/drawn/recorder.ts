import { matchByPaint } from './match.ts';
import { type Sighting, Thing } from './thing.ts';
import type { Track } from './track.ts';

/** These bound the time and memory that a busy game takes. */
const MOST_PER_PICTURE = 1500;
const MOST_PER_KIND = 2000;
const MOST_THINGS = 8000;
/** A thing that blinks is still the same thing when it comes back within this time. */
const BLINK_MS = 250;
const MOST_MISSING = 100;

/** Things of one kind on one surface. */
interface Layer {
  drawn: Thing[];
  missing: Thing[];
}

/** Collects sightings into things, and things into tracks. */
export class Recorder {
  readonly #clock: { nowMs: number };
  readonly #things = new Set<Thing>();
  readonly #counts = new Map<string, number>();
  readonly #identified = new WeakMap<object, Thing>();
  readonly #layers = new WeakMap<object, Map<string, Layer>>();
  readonly #pictures = new Map<object, Map<string, Sighting[]>>();

  constructor(clock: { nowMs: number }) {
    this.#clock = clock;
  }

  /** Notes something that has an identity, such as an element. */
  see(identity: object, sighting: Sighting): void {
    if (!isSound(sighting)) return;
    this.#identified.set(identity, this.#note(this.#identified.get(identity), sighting));
  }

  /** Notes something that has none, such as a draw call on the canvas `surface`. */
  glimpse(surface: object, sighting: Sighting): void {
    if (!isSound(sighting)) return;
    const picture = this.#pictures.get(surface) ?? new Map<string, Sighting[]>();
    const sightings = picture.get(sighting.kind) ?? [];
    if (sightings.length < MOST_PER_PICTURE) sightings.push(sighting);
    this.#pictures.set(surface, picture.set(sighting.kind, sightings));
  }

  /** Matches what was glimpsed on one surface, or on all, with the picture before. */
  endPicture(only?: object): void {
    for (const [surface, picture] of this.#pictures) {
      if (only && surface !== only) continue;
      const layers = this.#layers.get(surface) ?? new Map<string, Layer>();
      for (const [kind, seen] of picture) layers.set(kind, this.#follow(layers.get(kind), seen));
      this.#layers.set(surface, layers);
      this.#pictures.delete(surface);
    }
  }

  tracks(): Track[] {
    return [...this.#things].sort((a, b) => a.bornMs - b.bornMs).map((thing) => thing.track());
  }

  #follow({ drawn, missing }: Layer = { drawn: [], missing: [] }, seen: Sighting[]): Layer {
    const known = [...drawn, ...missing];
    const matches = matchByPaint(drawn, missing, seen, seen[0]?.grain ?? 0);
    const matched = new Set(matches.values());
    const recent = (thing: Thing): boolean => this.#clock.nowMs - thing.lastSeenMs < BLINK_MS;
    return {
      drawn: seen.map((sighting) => this.#note(matches.get(sighting), sighting)),
      missing: known.filter((thing) => !matched.has(thing) && recent(thing)).slice(0, MOST_MISSING),
    };
  }

  #note(known: Thing | undefined, sighting: Sighting): Thing {
    const thing = known ?? new Thing(sighting, this.#clock.nowMs);
    const wasStill = !thing.step;
    thing.note(sighting, this.#clock.nowMs);
    if (!known) this.#keep(thing, sighting.kind);
    // Things that move have room of their own, or a still background could take it all.
    else if (wasStill && thing.step) this.#keep(thing, `moving ${sighting.kind}`);
    return thing;
  }

  #keep(thing: Thing, kind: string): void {
    const count = this.#counts.get(kind) ?? 0;
    this.#counts.set(kind, count + 1);
    if (count < MOST_PER_KIND && this.#things.size < MOST_THINGS) this.#things.add(thing);
  }
}

function isSound({ values }: Sighting): boolean {
  // The bound keeps squares finite, and fails for NaN too.
  return Object.values(values).every((vector) => vector.every((value) => Math.abs(value) < 1e30));
}
