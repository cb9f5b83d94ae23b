import type { Simulation } from '../scenes/index.ts';
import { createWorld, type RunSetup, referenceStepS } from './setup.ts';
import { at } from './timeline.ts';

/** What a run's steps did to the scene. */
export interface SceneOutcome {
  /** A digest of the exact state after the last tick. */
  stateHash: string;
  /** Whether the state after every tick is that of the reference after the same tick. */
  matchesReference: boolean;
  firstDifferingTick: number | null;
  /** Times that something passed through a solid. */
  tunnelled: number;
}

interface EndState {
  hash: number;
  tunnelled: number;
}

/** A scene played in constant steps, as far as anybody has asked. */
class ReferenceRun {
  readonly #world: Simulation;
  readonly #stepS: number;
  readonly #hashes: number[];

  constructor(world: Simulation, stepS: number) {
    this.#world = world;
    this.#stepS = stepS;
    this.#hashes = [world.hash()];
  }

  hashAfter(ticks: number): number {
    while (this.#hashes.length <= ticks) {
      this.#world.update(this.#stepS);
      this.#hashes.push(this.#world.hash());
    }
    return at(this.#hashes, ticks);
  }

  /** The end of a run of its own steps. It keeps only hashes, so it cannot always say. */
  endAfter(ticks: number): EndState | undefined {
    const hash = this.hashAfter(ticks);
    const { tunnelled } = this.#world.snapshot();
    return tunnelled === 0 || this.#hashes.length === ticks + 1 ? { hash, tunnelled } : undefined;
  }

  dispose(): void {
    this.#world.dispose();
  }
}

/**
 * Plays runs' steps through their scene. Most runs of a scoreboard take the very steps of the
 * reference, and a scene is a function of its steps, so those are played only once.
 */
export class ScenePlayer {
  readonly #references = new Map<string, ReferenceRun>();

  async outcomeOf(setup: RunSetup, stepsS: Float64Array): Promise<SceneOutcome> {
    const reference = await this.#referenceFor(setup);
    const stepS = referenceStepS(setup);
    const known = stepsS.every((dtS) => dtS === stepS) && reference.endAfter(stepsS.length);
    if (known) return outcome(known, null);

    const world = await createWorld(setup);
    let firstDifferingTick: number | null = null;
    stepsS.forEach((dtS, index) => {
      world.update(dtS);
      if (firstDifferingTick !== null || world.hash() === reference.hashAfter(index + 1)) return;
      firstDifferingTick = index + 1;
    });
    const end = { hash: world.hash(), tunnelled: world.snapshot().tunnelled };
    world.dispose();
    return outcome(end, firstDifferingTick);
  }

  dispose(): void {
    for (const reference of this.#references.values()) reference.dispose();
  }

  async #referenceFor(setup: RunSetup): Promise<ReferenceRun> {
    const stepS = referenceStepS(setup);
    const key = [setup.scene, setup.seed, setup.bodies, stepS].join();
    const reference =
      this.#references.get(key) ?? new ReferenceRun(await createWorld(setup), stepS);
    this.#references.set(key, reference);
    return reference;
  }
}

function outcome({ hash, tunnelled }: EndState, firstDifferingTick: number | null): SceneOutcome {
  const stateHash = hash.toString(16).padStart(8, '0');
  return {
    stateHash,
    matchesReference: firstDifferingTick === null,
    firstDifferingTick,
    tunnelled,
  };
}
