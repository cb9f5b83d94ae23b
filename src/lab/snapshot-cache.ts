import type { Simulation, Snapshot } from '../scenes/index.ts';
import { createWorld, type RunSetup } from './setup.ts';

/** A whole run of the usual length, so that scrubbing through it steps nothing twice. */
const KEPT_TICKS = 1500;
/** A crowded scene keeps fewer ticks: this many bodies take about 16 MB. */
const KEPT_BODIES = 1e6;
/** One for each of six lanes, and one for each of their ghosts. */
const MAX_CURSORS = 12;

/** A world on its way through the steps. It is absent while it is being made. */
interface Cursor {
  tick: number;
  world?: Simulation | undefined;
}

/**
 * The states that a list of steps leads to. Recent ones are kept. Any other is reached from the
 * nearest world behind it, or from the start, since a world cannot go back.
 */
export class SnapshotCache {
  readonly #setup: RunSetup;
  readonly #stepS: (tick: number) => number;
  readonly #room: number;
  /** Oldest first. */
  readonly #kept = new Map<number, Snapshot>();
  /** The least recently used first. */
  readonly #cursors = new Set<Cursor>();
  #failure: unknown;

  constructor(setup: RunSetup, stepS: (tick: number) => number) {
    this.#setup = setup;
    this.#stepS = stepS;
    this.#room = Math.min(KEPT_TICKS, KEPT_BODIES / (setup.bodies ?? 1));
  }

  /** Works toward that tick for as long as `hasTime` allows. Ask again until it gives something. */
  after(tick: number, hasTime: () => boolean): Snapshot | undefined {
    if (this.#failure) throw this.#failure;
    const kept = this.#kept.get(tick);
    if (kept) return kept;
    const cursor = this.#cursorBehind(tick);
    const { world } = cursor;
    if (!world) return undefined;
    if (cursor.tick === tick) this.#keep(tick, world);
    while (cursor.tick < tick && hasTime()) {
      world.update(this.#stepS(cursor.tick++));
      if (tick - cursor.tick < this.#room) this.#keep(cursor.tick, world);
    }
    return this.#kept.get(tick);
  }

  dispose(): void {
    for (const cursor of this.#cursors) this.#drop(cursor);
  }

  #keep(tick: number, world: Simulation): void {
    this.#kept.delete(tick);
    this.#kept.set(tick, world.snapshot());
    for (const oldest of this.#kept.keys()) {
      if (this.#kept.size <= this.#room) break;
      this.#kept.delete(oldest);
    }
  }

  #cursorBehind(tick: number): Cursor {
    const behind = [...this.#cursors].filter((cursor) => cursor.tick <= tick);
    const cursor = behind.sort((a, b) => b.tick - a.tick)[0] ?? this.#newCursor();
    this.#cursors.delete(cursor);
    this.#cursors.add(cursor);
    return cursor;
  }

  #newCursor(): Cursor {
    const [leastUsed] = this.#cursors;
    if (leastUsed && this.#cursors.size >= MAX_CURSORS) this.#drop(leastUsed);
    const cursor: Cursor = { tick: 0 };
    createWorld(this.#setup).then(
      (world) => {
        if (this.#cursors.has(cursor)) cursor.world = world;
        else world.dispose();
      },
      (error: unknown) => {
        this.#failure = error;
      },
    );
    return cursor;
  }

  #drop(cursor: Cursor): void {
    cursor.world?.dispose();
    this.#cursors.delete(cursor);
  }
}
