/** A change in what the player holds. */
export interface SceneInput {
  action: 'left' | 'right' | 'jump';
  down: boolean;
}

/** Everything needed to draw one tick. Plain data, so that it can cross to another thread. */
export interface Snapshot {
  /** The `id` of the scene that it came from. */
  sceneId: string;
  /** Game time, in seconds. */
  timeS: number;
  /** Times that something passed through a solid because a step was too long. */
  tunnelled: number;
}

/** A seeded world. The same seed, inputs and steps always give the same state. */
export interface Simulation {
  /** Takes effect in the next `update`. */
  input(event: SceneInput): void;
  update(dtS: number): void;
  /** Copies the state out, into the buffers of `reuse` when given. */
  snapshot(reuse?: Snapshot): Snapshot;
  /** A digest of the exact state, cheap enough to take after every tick. */
  hash(): number;
  dispose(): void;
}

export interface SceneOptions {
  seed: number;
  /** For scenes that have a body count; the scene's default when left out. */
  bodies?: number;
}

export interface Scene {
  id: string;
  name: string;
  /** One line on what to watch for. */
  summary: string;
  /** How to play, for scenes that take input. */
  keys?: string;
  bodies?: { min: number; max: number; default: number };
  /** Asynchronous, so that a physics engine loads only when it is needed. */
  create(options: SceneOptions): Promise<Simulation>;
}
