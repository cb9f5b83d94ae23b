import type { Simulation, Snapshot } from '../scenes/index.ts';
import { createWorld } from './outcome.ts';
import type { Setup } from './setup.ts';

/** A whole run of the usual length, so that scrubbing through it steps nothing twice. */
const KEPT_TICKS = 1500;
/** A crowded scene keeps fewer ticks: this many bodies take about 16 MB. */
const KEPT_BODIES = 1e6;
/** One for each of six lanes, and one for each of their ghosts. */
const MAX_HEADS = 12;

/** A world on its way through the steps. It is absent while it is being made. */
interface Head {
  tick: number;
  world?: Simulation | undefined;
}

/**
 * The states that a list of steps leads to. Recent ones are kept. Any other is reached from the
 * nearest world behind it, or from the start, since a world cannot go back.
 */
export class Tape {
  readonly #setup: Setup;
  readonly #stepS: (tick: number) => number;
  readonly #room: number;
  /** Oldest first. */
  readonly #kept = new Map<number, Snapshot>();
  /** The least recently used first. */
  readonly #heads = new Set<Head>();
  #failure: unknown;

  constructor(setup: Setup, stepS: (tick: number) => number) {
    this.#setup = setup;
    this.#stepS = stepS;
    this.#room = Math.min(KEPT_TICKS, KEPT_BODIES / (setup.bodies ?? 1));
  }

  /** Works toward that tick for as long as `hasTime` allows. Ask again until it gives something. */
  after(tick: number, hasTime: () => boolean): Snapshot | undefined {
    if (this.#failure) throw this.#failure;
    const kept = this.#kept.get(tick);
    if (kept) return kept;
    const head = this.#headBehind(tick);
    const { world } = head;
    if (!world) return undefined;
    if (head.tick === tick) this.#keep(tick, world);
    while (head.tick < tick && hasTime()) {
      world.update(this.#stepS(head.tick++));
      if (tick - head.tick < this.#room) this.#keep(head.tick, world);
    }
    return this.#kept.get(tick);
  }

  dispose(): void {
    for (const head of this.#heads) this.#drop(head);
  }

  #keep(tick: number, world: Simulation): void {
    this.#kept.delete(tick);
    this.#kept.set(tick, world.snapshot());
    for (const oldest of this.#kept.keys()) {
      if (this.#kept.size <= this.#room) break;
      this.#kept.delete(oldest);
    }
  }

  #headBehind(tick: number): Head {
    const behind = [...this.#heads].filter((head) => head.tick <= tick);
    const head = behind.sort((a, b) => b.tick - a.tick)[0] ?? this.#newHead();
    this.#heads.delete(head);
    this.#heads.add(head);
    return head;
  }

  #newHead(): Head {
    const [leastUsed] = this.#heads;
    if (leastUsed && this.#heads.size >= MAX_HEADS) this.#drop(leastUsed);
    const head: Head = { tick: 0 };
    createWorld(this.#setup).then(
      (world) => {
        if (this.#heads.has(head)) head.world = world;
        else world.dispose();
      },
      (error: unknown) => {
        this.#failure = error;
      },
    );
    return head;
  }

  #drop(head: Head): void {
    head.world?.dispose();
    this.#heads.delete(head);
  }
}
