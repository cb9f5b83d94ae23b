import type { ModelName } from '../loop/index.ts';
import { type Diagnosis, diagnose } from './diagnoses/index.ts';
import type { LoopId, Tuning } from './loops.ts';
import { type Metrics, measure, picturesOf } from './metrics.ts';
import { Judge, type Outcome } from './outcome.ts';
import { runLoop } from './run-loop.ts';
import { horizonMs, type Setup } from './setup.ts';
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

/**
 * Runs and judges each setup in turn. One that is too long is refused before any has started.
 * Pass their timelines if they are already at hand.
 */
export async function* simulateEach(
  setups: readonly Setup[],
  timelines: readonly Timeline[] = [],
): AsyncGenerator<Run, void> {
  setups.forEach(horizonMs);
  const judge = new Judge();
  try {
    for (const [index, setup] of setups.entries()) {
      yield await judged(setup, timelines[index] ?? runLoop(setup), judge);
    }
  } finally {
    judge.dispose();
  }
}

export function simulate(setup: Setup): Promise<Run> {
  const timeline = runLoop(setup);
  const judge = new Judge();
  return judged(setup, timeline, judge).finally(() => judge.dispose());
}

async function judged(setup: Setup, timeline: Timeline, judge: Judge): Promise<Run> {
  const pictures = picturesOf(setup, timeline);
  const figures = {
    ...measure(setup, timeline, pictures),
    ...(await judge.outcomeOf(setup, timeline.ticks.stepS)),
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
