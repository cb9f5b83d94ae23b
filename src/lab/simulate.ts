import type { ModelName } from '../loop/index.ts';
import { findScene } from '../scenes/index.ts';
import { type Diagnosis, diagnose } from './diagnoses/index.ts';
import type { LoopId, Tuning } from './loops.ts';
import { type Metrics, measure, picturesOf } from './metrics.ts';
import { type SceneOutcome, ScenePlayer } from './outcome.ts';
import { runLoop } from './run-loop.ts';
import { horizonMs, type RunSetup } from './setup.ts';
import type { Timeline } from './timeline.ts';

/** What a run was made under, so that a row can be understood and made again away from the app. */
interface RunConditions extends Pick<RunSetup, 'scene' | 'seed' | 'inputRate'> {
  /** Null in a scene that has no such count. */
  bodies: number | null;
  /** The mean costs on this machine. Null for a recording, whose frame times hold them. */
  updateMs: number | null;
  renderMs: number | null;
}

/** One row of a scoreboard. */
export interface Result extends Metrics, SceneOutcome, RunConditions {
  /** The model's name, or the preset's. */
  loop: LoopId;
  model: ModelName;
  options: Tuning;
  machine: string;
  machineName: string;
  diagnoses: Diagnosis[];
}

export interface SimulatedRun {
  setup: RunSetup;
  timeline: Timeline;
  result: Result;
}

/**
 * Runs and judges each setup in turn. One that is too long is refused before any has started.
 * Pass their timelines if they are already at hand.
 */
export async function* simulateEach(
  setups: readonly RunSetup[],
  timelines: readonly Timeline[] = [],
): AsyncGenerator<SimulatedRun, void> {
  setups.forEach(horizonMs);
  const player = new ScenePlayer();
  try {
    for (const [index, setup] of setups.entries()) {
      yield await evaluate(setup, timelines[index] ?? runLoop(setup), player);
    }
  } finally {
    player.dispose();
  }
}

export function simulate(setup: RunSetup): Promise<SimulatedRun> {
  const timeline = runLoop(setup);
  const player = new ScenePlayer();
  return evaluate(setup, timeline, player).finally(() => player.dispose());
}

async function evaluate(
  setup: RunSetup,
  timeline: Timeline,
  player: ScenePlayer,
): Promise<SimulatedRun> {
  const pictures = picturesOf(setup, timeline);
  const figures = {
    ...measure(setup, timeline, pictures),
    ...(await player.outcomeOf(setup, timeline.ticks.stepS)),
  };
  const result = {
    loop: setup.loop.id,
    model: setup.loop.model,
    options: setup.loop.tuning,
    machine: setup.pc.id,
    machineName: setup.pc.name,
    ...figures,
    diagnoses: diagnose(setup, timeline, pictures, figures),
    ...conditionsOf(setup),
  };
  return { setup, timeline, result };
}

function conditionsOf({ scene, bodies, seed, inputRate, pc }: RunSetup): RunConditions {
  const range = findScene(scene).bodies;
  return {
    scene,
    bodies: range ? (bodies ?? range.default) : null,
    seed,
    inputRate,
    updateMs: pc.frameTimesMs ? null : pc.updateMs,
    renderMs: pc.frameTimesMs ? null : pc.renderMs,
  };
}
