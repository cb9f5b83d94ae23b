import { linkWorker } from '../../loop/index.ts';
import type { Snapshot } from '../../scenes/index.ts';
import type { AddedLoadSettings } from './added-load.ts';
import type { UpdateListener, World, WorldSpec } from './world.ts';

export type WorkerRequest = { spec: WorldSpec } | { addedLoad: AddedLoadSettings };

export interface WorkerState {
  snapshot: Snapshot;
  /** When each update since the last state began and ended, in milliseconds since 1970. */
  updates: [startMs: number, endMs: number][];
}

/** A simulation that ticks on a worker, for the `async` model. */
export class WorkerWorld implements World {
  previous: Snapshot | undefined;
  current: Snapshot | undefined;
  readonly callbacks: World['callbacks'];
  readonly #worker = new Worker(new URL('./world.worker.ts', import.meta.url), { type: 'module' });

  constructor(spec: WorldSpec, onUpdate: UpdateListener) {
    const receive = ({ snapshot, updates }: WorkerState): void => {
      this.previous = this.current ?? snapshot;
      this.current = snapshot;
      const { timeOrigin } = performance;
      for (const [startMs, endMs] of updates) onUpdate(startMs - timeOrigin, endMs - timeOrigin);
    };
    this.callbacks = { worker: linkWorker(this.#worker, receive) };
    this.#post({ spec });
  }

  setAddedLoad(addedLoad: AddedLoadSettings): void {
    this.#post({ addedLoad });
  }

  dispose(): void {
    this.#worker.terminate();
  }

  #post(request: WorkerRequest): void {
    this.#worker.postMessage(request);
  }
}
