import { type FrameStatistics, frameStatistics } from '../../common/statistics.ts';
import type { Pc } from '../../lab/machine.ts';
import type { Seat } from '../page/settings.ts';
import type { PreparedGame } from '../prepare.ts';
import { framesOf } from './frames.ts';
import { type Range, rangeOf, type Spread } from './result.ts';
import { orStopped, timelinesOf, withTimedRun } from './timed-run.ts';
import type { Timeline } from './timeline.ts';

const MOST_RUNS = 3;
/** Repeats stop after this much real time, so that many PCs do not take three times as long. */
const REPEATS_MS = 10_000;
/** Two runs that differ by less than these shares leave nothing for a third to settle. */
const AGREEMENT = { fps: 0.03, onePercentLowFps: 0.1 };

/** One PC, and how the game is put on it. */
export interface Placing {
  pc: Pc;
  slowdown: number | null;
  seat: Seat;
}

/** What the game costs on one PC, in the run that was least disturbed. */
export interface Timing extends Placing {
  timelines: Timeline[];
  spread?: Spread | undefined;
  stopped?: string;
}

/** Times the game for each PC in turn, and then again while there is time. Nothing else should run. */
export async function timeOnEach(
  game: PreparedGame,
  placings: Placing[],
  browserMs: number,
  onRun: (placing: Placing, share: number) => void,
): Promise<Map<Placing, Timing>> {
  const runs = new Map<Placing, Timing[]>();
  for (const placing of placings) {
    onRun(placing, runs.size / placings.length);
    runs.set(placing, [await timeOn(game, placing, browserMs)]);
  }
  const endMs = performance.now() + REPEATS_MS;
  for (let round = 1; round < MOST_RUNS; round++) {
    for (const [placing, earlier] of runs) {
      if (performance.now() > endMs || !needsAnother(earlier)) continue;
      onRun(placing, 1);
      earlier.push(await timeOn(game, placing, browserMs));
    }
  }
  return new Map([...runs].map(([placing, all]) => [placing, leastDisturbed(all)]));
}

function timeOn(game: PreparedGame, placing: Placing, frameMs: number): Promise<Timing> {
  const settings = { seat: placing.seat, frameMs, hasCpuTime: true };
  const timing = withTimedRun(game, settings, async (run) => {
    await run.playUntil(game.durationMs);
    return { ...placing, timelines: await timelinesOf(run) };
  });
  return orStopped(timing, (stopped) => ({ ...placing, timelines: [], stopped }));
}

export function needsAnother(runs: Timing[]): boolean {
  if (runs.some((run) => statisticsOf(run).frames === 0)) return false;
  const spread = spreadOf(runs);
  const isWide = ([least, most]: Range, share: number): boolean => least < (1 - share) * most;
  return (
    !spread ||
    isWide(spread.fps, AGREEMENT.fps) ||
    isWide(spread.onePercentLowFps, AGREEMENT.onePercentLowFps)
  );
}

/** A program on the other half of a core slows the game's own instructions, and none speeds them up. */
export function leastDisturbed(runs: Timing[]): Timing {
  const smoothness = (run: Timing): number => {
    const { fps, onePercentLowFps } = statisticsOf(run);
    return fps * onePercentLowFps;
  };
  const best = runs.reduce((one, other) => (smoothness(other) > smoothness(one) ? other : one));
  return { ...best, spread: spreadOf(runs) };
}

function spreadOf(runs: Timing[]): Spread | undefined {
  const all = runs.map(statisticsOf).filter(({ frames }) => frames > 0);
  if (all.length < 2) return undefined;
  return {
    runs: all.length,
    fps: rangeOf(all.map(({ fps }) => fps)),
    onePercentLowFps: rangeOf(all.map(({ onePercentLowFps }) => onePercentLowFps)),
    p99Ms: rangeOf(all.map(({ p99Ms }) => p99Ms)),
  };
}

function statisticsOf({ timelines, seat }: Timing): FrameStatistics {
  return frameStatistics(framesOf(timelines, seat.maxFps).map(({ timeMs }) => timeMs));
}
