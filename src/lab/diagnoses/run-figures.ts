import { sum } from '../../common/statistics.ts';
import type { LoopSettings } from '../../loop/index.ts';
import type { LoopId, Tuning } from '../loops.ts';
import type { Metrics, Pictures } from '../metrics.ts';
import type { SceneOutcome } from '../outcome.ts';
import { type RunSetup, settingsOf } from '../setup.ts';
import type { Timeline } from '../timeline.ts';

export interface Diagnosis {
  /** Stable, for scripts. */
  id: string;
  title: string;
  /** What the figures show. This and `fix` are whole sentences. */
  detail: string;
  fix: string;
  /** As much of the fix as is a definite change to the loop. */
  remedy?: Remedy | undefined;
}

export interface Remedy {
  loop?: LoopId;
  options?: Tuning;
}

/** What a diagnosis may go by. */
export interface RunFigures extends Metrics, SceneOutcome, Pictures, Pick<RunSetup, 'loop' | 'pc'> {
  settings: LoopSettings;
  /** Game speed as a share of the speed that was asked for. */
  pace: number;
  /** The real time that a tick stands for, at the tick rate. */
  tickPeriodMs: number;
  /** The mean time that an update took, and that a whole frame's work took. */
  updateMs: number;
  workMs: number;
  longestStepMs: number;
  constantSteps: boolean;
  oneTickEachFrame: boolean;
  /** The screen's rate, if pictures appear on one steady grid for the whole run. */
  gridHz: number | undefined;
}

export const USE_SEMI_FIXED: Remedy = { loop: 'semi-fixed' };

export type DiagnosisRule = (run: RunFigures) => Diagnosis | undefined;

/** Players begin to notice a game that is this much too fast or too slow. */
export const SPEED_TOLERANCE = 0.03;

export function runFiguresOf(
  setup: RunSetup,
  { ticks, frames }: Timeline,
  pictures: Pictures,
  figures: Metrics & SceneOutcome,
): RunFigures {
  const settings = settingsOf(setup);
  const { pc } = setup;
  const longestStepS = ticks.stepS.reduce((most, stepS) => Math.max(most, stepS), 0);
  const onGrid =
    pc.sync === 'vsync' && !pc.frameTimesMs && pc.events.every(({ type }) => type !== 'monitor');
  return {
    loop: setup.loop,
    pc,
    ...pictures,
    ...figures,
    settings,
    pace: figures.gameSpeed / settings.timeScale,
    tickPeriodMs: 1000 / settings.tickRate / settings.timeScale,
    updateMs: (sum(ticks.endMs) - sum(ticks.startMs)) / figures.ticks,
    workMs: (sum(frames.endMs) - sum(frames.startMs)) / figures.frames,
    longestStepMs: 1000 * longestStepS,
    constantSteps: ticks.stepS.every((stepS) => stepS === longestStepS),
    oneTickEachFrame: frames.toTick.every((tick, frame) => tick === frame + 1),
    gridHz: onGrid ? pc.refreshHz : undefined,
  };
}

export function keepsTime({ pace }: RunFigures): boolean {
  return Math.abs(pace - 1) <= SPEED_TOLERANCE;
}
