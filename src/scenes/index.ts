import { InputError } from '../common/input-error.ts';
import { jumper } from './jumper/jumper.ts';
import { pit } from './pit/pit.ts';
import { range } from './range/range.ts';
import type { Scene } from './scene.ts';
import { stack } from './stack/stack.ts';

export { playerPosition } from './jumper/jumper.ts';
export type { Scene, SceneInput, SceneOptions, Simulation, Snapshot } from './scene.ts';

export const SCENES: readonly Scene[] = [range, jumper, pit, stack];

/** It shows the most about a loop at a glance, and costs the least to simulate. */
export const DEFAULT_SCENE: Scene = range;

/** Throws an `InputError` that lists the scenes when there is none with this id. */
export function findScene(id: string): Scene {
  const scene = SCENES.find((candidate) => candidate.id === id);
  if (scene) return scene;
  const known = SCENES.map((candidate) => candidate.id).join(', ');
  throw new InputError(`There is no scene called "${id}". Choose from ${known}.`);
}
