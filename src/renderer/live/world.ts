import type { LoopOptions } from '../../loop/index.ts';
import type { SceneInput, Snapshot } from '../../scenes/index.ts';
import type { AddedLoadSettings } from './added-load.ts';

/** Which scene to simulate. Plain data, so that a worker can be told. */
export interface WorldSpec {
  sceneId: string;
  seed: number;
  bodies: number | undefined;
}

/** Hears when each update began and ended, on the page's clock. */
export type UpdateListener = (startMs: number, endMs: number) => void;

/** A running simulation and its last two states, on this thread or another. */
export interface World {
  /** Absent until the first state has come. */
  readonly previous: Snapshot | undefined;
  readonly current: Snapshot | undefined;
  /** The options that let a loop drive it. */
  readonly callbacks: Pick<LoopOptions<SceneInput>, 'input' | 'update' | 'worker'>;
  setAddedLoad(settings: AddedLoadSettings): void;
  dispose(): void;
}
