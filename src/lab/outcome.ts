import { findScene, type Simulation } from '../scenes/index.ts';
import { type Setup, settingsOf } from './setup.ts';

/** What a run's steps did to the scene. */
export interface Outcome {
  /** A digest of the exact state after the last tick. */
  stateHash: string;
  /** Whether the state after every tick is that of the reference after the same tick. */
  matchesReference: boolean;
  firstDifferingTick: number | null;
  /** Times that something passed through a solid. */
  tunnelled: number;
}

export function createWorld({ scene, seed, bodies }: Setup): Promise<Simulation> {
  return findScene(scene).create({ seed, bodies });
}

/** The reference takes constant steps at the tick rate. This is the loop's sum, to the last bit. */
export function referenceStepS(setup: Setup): number {
  return 1000 / settingsOf(setup).tickRate / 1000;
}

/** Plays the steps, with the reference beside them until the two part. */
export async function playSteps(setup: Setup, stepsS: Float64Array): Promise<Outcome> {
  const world = await createWorld(setup);
  const reference = await createWorld(setup);
  const stepS = referenceStepS(setup);
  let firstDifferingTick: number | null = null;
  stepsS.forEach((dtS, index) => {
    world.update(dtS);
    if (firstDifferingTick !== null) return;
    reference.update(stepS);
    if (world.hash() !== reference.hash()) firstDifferingTick = index + 1;
  });
  const stateHash = world.hash().toString(16).padStart(8, '0');
  const { tunnelled } = world.snapshot();
  world.dispose();
  reference.dispose();
  return {
    stateHash,
    matchesReference: firstDifferingTick === null,
    firstDifferingTick,
    tunnelled,
  };
}
