import { memoised } from '../../../common/memoised.ts';
import { placesIn } from '../../../game/page/stack.ts';
import type { Place } from '../../../game/place.ts';
import { Census, SETUP_MS } from './census.ts';
import { MOST_PER_PICTURE } from './layer.ts';
import { pageFrameOf } from './page-frame.ts';
import { isUsable, type Sighting, type Sort } from './sighting.ts';
import { Signals } from './signals.ts';
import { Surface } from './surface.ts';
import { Thing } from './thing.ts';
import type { Drawn, Track } from './track.ts';

/** It bounds the size of a run's evidence. */
const MOST_MOVING = 30_000;
const MOST_STILL = 8000;

/** Collects sightings into things, and things into tracks. */
export class Recorder {
  /** See `Drawn`. */
  readonly limits = new Set<string>();
  readonly remarks = new Set<string>();
  readonly signals: Signals;
  readonly #clock: { nowMs: number };
  readonly #census = new Census();
  readonly #identified = new WeakMap<object, Thing>();
  readonly #surfaces = new WeakMap<object, Surface>();
  readonly #open = new Set<Surface>();

  constructor(clock: { nowMs: number }) {
    this.#clock = clock;
    this.signals = new Signals(clock);
  }

  /** Notes something that has an identity, such as an element. */
  see(identity: object, sort: Sort, sighting: Sighting, container?: object): void {
    if (!isUsable(sighting)) return;
    const { nowMs } = this.#clock;
    const known = this.#identified.get(identity);
    if (known) known.note(sighting, nowMs);
    else
      this.#identified.set(
        identity,
        new Thing(sort, sighting, '', nowMs, this.#census).within(container),
      );
  }

  /** For things that have none, such as the draw calls on the canvas `owner`. */
  surfaceOf(owner: object): Surface {
    let surface = this.#surfaces.get(owner);
    if (!surface) {
      surface = new Surface(owner, this.#census, (opened) => this.#open.add(opened));
      this.#surfaces.set(owner, surface);
    }
    return surface;
  }

  endPicture(surface: Surface): void {
    const overfull = surface.endPicture(this.#clock.nowMs);
    this.#open.delete(surface);
    if (!overfull) return;
    this.limits.add(
      `More than ${MOST_PER_PICTURE} things of the kind “${overfull.sort.kind}” were drawn in one picture, and the rest were not followed.`,
    );
  }

  endPictures(): void {
    for (const surface of this.#open) this.endPicture(surface);
  }

  /** All that was seen so far. */
  report(): Omit<Drawn, 'failedProbes'> {
    const placesOf = memoised(placesIn);
    const frameOf = memoised(pageFrameOf);
    const tracks = [...this.#census.things]
      .sort((a, b) => a.bornMs - b.bornMs)
      .map((thing) => ({
        ...trackOf(thing, placesOf),
        frame: thing.stride > 0 ? frameOf(thing.container) : undefined,
      }));
    let [moving, still] = [0, 0];
    const kept = tracks.filter((track) =>
      hasSpeed(track) ? ++moving <= MOST_MOVING : ++still <= MOST_STILL,
    );
    const tooMany = `More than ${MOST_MOVING} things moved, and the later ones were not compared. Try fewer seconds of game time.`;
    return {
      tracks: kept,
      signals: this.signals.report(),
      limits: moving > MOST_MOVING ? [...this.limits, tooMany] : [...this.limits],
      sampled: this.#census.sampled(),
      remarks: [...this.remarks],
    };
  }
}

function trackOf(thing: Thing, placesOf: (stack: string) => Place[]): Track {
  const track = thing.measure();
  // The line that draws and the line that called it, since the first is often a shared helper.
  const family = placesOf(thing.site)
    .slice(0, 2)
    .map(({ line, column }) => `${line}:${column}`)
    .join();
  // No finding names the scenery.
  const isScenery = track.bornMs <= SETUP_MS && !hasSpeed(track);
  return { ...track, family, stack: isScenery ? [] : placesOf(thing.stack ?? thing.site) };
}

function hasSpeed({ motions }: Pick<Track, 'motions'>): boolean {
  return Object.values(motions).some((motion) => motion !== 'erratic');
}
