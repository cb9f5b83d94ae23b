import type { LoopParts } from '../models/model.ts';
import { refuse } from '../refuse.ts';
import type { Port } from './port.ts';
import { WorkerModel } from './worker-model.ts';

/** A worker, ready to be a loop's `worker` option. Only a loop can call it. */
export type WorkerLink = (game: never) => unknown;

/**
 * The page's half of the `async` model. `receive` gets each of the worker's snapshots when its
 * turn to be drawn comes. Being a function of its own, it stays out of games that have no worker.
 */
export function linkWorker<State>(worker: Port, receive: (state: State) => void): WorkerLink {
  if (typeof worker?.postMessage !== 'function' || typeof receive !== 'function') {
    refuse('linkWorker needs a worker, and a function to receive its states');
  }
  return (parts: LoopParts) => new WorkerModel(parts, worker, (state) => receive(state as State));
}
