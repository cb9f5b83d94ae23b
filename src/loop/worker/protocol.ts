import type { LoopSettings } from '../settings.ts';

// Every message has a `looplab` key, so a game can send its own over the same worker.

export type ToWorker =
  | { looplab: 'sync'; running: boolean; settings: LoopSettings }
  | { looplab: 'input'; event: unknown; timeMs: number }
  | { looplab: 'clear' }
  | { looplab: 'step' };

export type FromWorker = { looplab: 'ready' } | Snapshot;

/** The game's state after a tick. Times are on the worker's clock. */
export interface Snapshot {
  looplab: 'snapshot';
  state: unknown;
  /** Totals up to this state. */
  ticks: number;
  simulatedMs: number;
  /** The real time over which the snapshot before turns into this one. */
  fromMs: number;
  toMs: number;
  sentMs: number;
}
