import type { ModelName } from '../loop/index.ts';
import { type Diagnosis, diagnose } from './diagnoses/index.ts';
import type { LoopId, Tuning } from './loops.ts';
import { type Metrics, measure, picturesOf } from './metrics.ts';
import { type Outcome, playSteps } from './outcome.ts';
import { runLoop } from './run-loop.ts';
import type { Setup } from './setup.ts';
import type { Timeline } from './timeline.ts';

/** One row of a scoreboard. */
export interface Result extends Metrics, Outcome {
  /** The model's name, or the preset's. */
  loop: LoopId;
  model: ModelName;
  options: Tuning;
  machine: string;
  machineName: string;
  diagnoses: Diagnosis[];
}

export interface Run {
  setup: Setup;
  timeline: Timeline;
  result: Result;
}

/** Runs one loop on one machine, and judges it. Pass the timeline if it is already at hand. */
export async function simulate(setup: Setup, timeline: Timeline = runLoop(setup)): Promise<Run> {
  const pictures = picturesOf(setup, timeline);
  const figures = {
    ...measure(setup, timeline, pictures),
    ...(await playSteps(setup, timeline.ticks.stepS)),
  };
  const result = {
    loop: setup.loop.id,
    model: setup.loop.model,
    options: setup.loop.tuning,
    machine: setup.pc.id,
    machineName: setup.pc.name,
    ...figures,
    diagnoses: diagnose(setup, timeline, pictures, figures),
  };
  return { setup, timeline, result };
}
