import { frameStatistics, mean, sum } from '../../common/statistics.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import type { GameSpeed } from '../../measure/speed/game-speed.ts';
import type { LapsByRealm } from '../page/settings.ts';
import type { PreparedGame } from '../prepare.ts';
import { type Pacing, speedIn, speedOf, withTracks } from '../speed.ts';
import { diagnose, runsAway } from './diagnoses.ts';
import { framesOf, type TimedFrame } from './frames.ts';
import type { LocalCosts } from './local-costs.ts';
import averageCostScript from './page/average-cost-main.ts?page-script';
import type { TimedSettings } from './page/timed.ts';
import { type PcResult, rounded } from './result.ts';
import { orStopped, timelinesOf } from './timed-run.ts';
import type { ThreadTimeline } from './timeline.ts';
import type { TargetPc, TimedRun } from './timings.ts';

const NO_FRAMES = 'The game drew no run of frames. If it waits for a key or a click, give it one.';
const NO_MOVEMENT =
  'Nothing moved long and regularly enough to compare its speed. Name a value with a probe, or script some input.';

type SpeedFinder = (frames: TimedFrame[], pacing: Pacing) => Promise<GameSpeed | undefined>;

/** Whether even the game's costliest frame here would be on time there, with the chip hot. */
export function fitsEasily(
  { pixels }: PreparedGame,
  { pc, pcPlan }: TargetPc,
  here: LocalCosts,
): boolean {
  const hasOneRate = pc.sync !== 'off' && pc.events.length === 0;
  const worstMs = (here.worstMs + (here.browserMs || 0)) * pcPlan.slowdown * pc.thermalSlowdown;
  // Following pixels is drawing too, and would be taken for the game's.
  return !pixels && hasOneRate && worstMs < 1000 / pc.refreshHz;
}

/** The one run that is needed on a PC where the game `fitsEasily`. */
export function runAtAverageCost(
  game: PreparedGame,
  target: TargetPc,
  here: LocalCosts,
): Promise<PcResult> {
  const settings: TimedSettings = {
    pcPlan: target.pcPlan,
    frameMs: here.meanMs + (here.browserMs || 0),
  };
  const figures = withTracks(game, averageCostScript, settings, async (tracks, run) =>
    figuresOf(target, await timelinesOf(run), here, async (_frames, pacing) =>
      speedOf(game, tracks, pacing),
    ),
  );
  return orStopped(figures, (why) => withoutFigures(target, why));
}

/** On any other PC: repeats the run that was timed, with instruments, for the game's speed. */
export async function repeatForSpeed(
  game: PreparedGame,
  timing: TimedRun,
  here: LocalCosts,
): Promise<PcResult> {
  const { pcPlan, timelines, spread, stopped } = timing;
  if (stopped) return withoutFigures(timing, stopped);
  const laps = lapsOf(timing);
  const figures = await figuresOf(timing, timelines, here, async (frames, pacing) => {
    if (!runsAway(frames, usualMsOf(here))) return speedIn(game, { pcPlan, laps }, pacing);
    // A few frames that are seconds apart show no speed, but their cost tells how many steps they ran.
    const stepsPerFrame = mean(frames.map(({ costMs }) => costMs)) / here.meanMs;
    return { speed: Math.min(1, (stepsPerFrame * pacing.fps) / BASE_HZ) };
  });
  return { ...figures, spread };
}

export function lapsOf({ timelines }: TimedRun): LapsByRealm {
  return Object.fromEntries(timelines.map(({ realm, laps }) => [realm, laps]));
}

async function figuresOf(
  target: TargetPc,
  timelines: ThreadTimeline[],
  here: LocalCosts,
  findSpeed: SpeedFinder,
): Promise<PcResult> {
  const frames = framesOf(timelines, target.pcPlan.maxFps);
  if (frames.length === 0) return withoutFigures(target, NO_FRAMES);
  const timesMs = frames.map(({ timeMs }) => timeMs);
  const { fps, p99Ms, onePercentLowFps, durationMs } = frameStatistics(timesMs);
  const seen = await orStopped(findSpeed(frames, { fps, frames }), (why) => why);
  const speed = typeof seen === 'string' ? undefined : seen;
  const workMs = sum(frames.map((frame) => frame.workMs));
  return {
    ...withoutFigures(target, typeof seen === 'string' ? seen : NO_MOVEMENT),
    fps: rounded(fps),
    p99Ms: rounded(p99Ms),
    onePercentLowFps: rounded(onePercentLowFps),
    busyShare: target.slowdown === null ? null : rounded(Math.min(1, workMs / durationMs)),
    ...(speed && { gameSpeed: rounded(speed.speed), unavailable: null }),
    diagnoses: diagnose({ pc: target.pc, frames, speed, usualMs: usualMsOf(here) }),
    frameTimesMs: timesMs.map(rounded),
  };
}

function usualMsOf({ usualMs, browserMs }: LocalCosts): number {
  return usualMs + (browserMs || 0);
}

export function withoutFigures(
  { pc, slowdown }: Pick<TargetPc, 'pc' | 'slowdown'>,
  unavailable: string,
): PcResult {
  return {
    machine: pc.id,
    machineName: pc.name,
    refreshHz: pc.refreshHz,
    slowdown: slowdown && rounded(slowdown),
    fps: null,
    p99Ms: null,
    onePercentLowFps: null,
    gameSpeed: null,
    busyShare: null,
    unavailable,
    diagnoses: [],
    frameTimesMs: [],
  };
}
