import { findScene, type Simulation, type Snapshot } from '../../scenes/index.ts';
import { AddedLoad, type AddedLoadSettings } from './added-load.ts';
import type { UpdateListener, World, WorldSpec } from './world.ts';

/** A simulation that ticks on the thread that made it. */
export class LocalWorld implements World {
  previous: Snapshot;
  current: Snapshot;
  readonly #simulation: Simulation;
  readonly #addedLoad = new AddedLoad();
  readonly #onUpdate: UpdateListener;

  static async create(spec: WorldSpec, onUpdate: UpdateListener): Promise<LocalWorld> {
    return new LocalWorld(await findScene(spec.sceneId).create(spec), onUpdate);
  }

  private constructor(simulation: Simulation, onUpdate: UpdateListener) {
    this.#simulation = simulation;
    this.#onUpdate = onUpdate;
    this.previous = simulation.snapshot();
    this.current = simulation.snapshot();
  }

  readonly callbacks = {
    input: (event) => this.#simulation.input(event),
    update: (dt) => {
      const startMs = performance.now();
      this.#simulation.update(dt);
      const oldest = this.previous;
      this.previous = this.current;
      this.current = this.#simulation.snapshot(oldest);
      this.#addedLoad.finishUpdate(startMs);
      this.#onUpdate(startMs, performance.now());
    },
  } satisfies World['callbacks'];

  setAddedLoad(settings: AddedLoadSettings): void {
    this.#addedLoad.set(settings);
  }

  dispose(): void {
    this.#simulation.dispose();
  }
}
