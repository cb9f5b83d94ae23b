import { type FrameStatistics, frameStatistics } from '../../common/statistics.ts';
import type { Pc } from '../../lab/machine.ts';
import type { PcPlan } from '../page/settings.ts';
import type { PreparedGame } from '../prepare.ts';
import { framesOf } from './frames.ts';
import { type FigureRange, type RunSpread, rangeOf } from './result.ts';
import { orStopped, timelinesOf, withTimedRun } from './timed-run.ts';
import type { ThreadTimeline } from './timeline.ts';

const MOST_RUNS = 3;
/** Repeats stop after this much real time, so that many PCs do not take three times as long. */
const REPEATS_MS = 10_000;
/** Two runs that differ by less than these shares leave nothing for a third to settle. */
const AGREEMENT = { fps: 0.03, onePercentLowFps: 0.1 };

/** One PC, and how the game is put on it. */
export interface TargetPc {
  pc: Pc;
  slowdown: number | null;
  pcPlan: PcPlan;
}

/** What the game costs on one PC, in the run that was least disturbed. */
export interface TimedRun extends TargetPc {
  timelines: ThreadTimeline[];
  spread?: RunSpread | undefined;
  stopped?: string;
}

/** Times the game for each PC in turn, and then again while there is time. Nothing else should run. */
export async function timeOnEach(
  game: PreparedGame,
  targets: TargetPc[],
  browserMs: number,
  onRun: (target: TargetPc, share: number) => void,
): Promise<Map<TargetPc, TimedRun>> {
  const runs = new Map<TargetPc, TimedRun[]>();
  for (const target of targets) {
    onRun(target, runs.size / targets.length);
    runs.set(target, [await timeOn(game, target, browserMs)]);
  }
  const endMs = performance.now() + REPEATS_MS;
  for (let round = 1; round < MOST_RUNS; round++) {
    for (const [target, earlier] of runs) {
      if (performance.now() > endMs || !needsAnother(earlier)) continue;
      onRun(target, 1);
      earlier.push(await timeOn(game, target, browserMs));
    }
  }
  return new Map([...runs].map(([target, all]) => [target, leastDisturbed(all)]));
}

function timeOn(game: PreparedGame, target: TargetPc, frameMs: number): Promise<TimedRun> {
  const settings = { pcPlan: target.pcPlan, frameMs, hasCpuTime: true };
  const timing = withTimedRun(game, settings, async (run) => {
    await run.playUntil(game.durationMs);
    return { ...target, timelines: await timelinesOf(run) };
  });
  return orStopped(timing, (stopped) => ({ ...target, timelines: [], stopped }));
}

export function needsAnother(runs: TimedRun[]): boolean {
  if (runs.some((run) => statisticsOf(run).frames === 0)) return false;
  const spread = spreadOf(runs);
  const isWide = ([least, most]: FigureRange, share: number): boolean => least < (1 - share) * most;
  return (
    !spread ||
    isWide(spread.fps, AGREEMENT.fps) ||
    isWide(spread.onePercentLowFps, AGREEMENT.onePercentLowFps)
  );
}

/** A program on the other half of a core slows the game's own instructions, and none speeds them up. */
export function leastDisturbed(runs: TimedRun[]): TimedRun {
  const smoothness = (run: TimedRun): number => {
    const { fps, onePercentLowFps } = statisticsOf(run);
    return fps * onePercentLowFps;
  };
  const best = runs.reduce((one, other) => (smoothness(other) > smoothness(one) ? other : one));
  return { ...best, spread: spreadOf(runs) };
}

function spreadOf(runs: TimedRun[]): RunSpread | undefined {
  const all = runs.map(statisticsOf).filter(({ frames }) => frames > 0);
  if (all.length < 2) return undefined;
  return {
    runs: all.length,
    fps: rangeOf(all.map(({ fps }) => fps)),
    onePercentLowFps: rangeOf(all.map(({ onePercentLowFps }) => onePercentLowFps)),
    p99Ms: rangeOf(all.map(({ p99Ms }) => p99Ms)),
  };
}

function statisticsOf({ timelines, pcPlan }: TimedRun): FrameStatistics {
  return frameStatistics(framesOf(timelines, pcPlan.maxFps).map(({ timeMs }) => timeMs));
}
