import { frameStatistics, mean, sum } from '../../common/statistics.ts';
import { GameStopped } from '../../game/watchdog.ts';
import type { Pc } from '../../lab/machine.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import type { GameSpeed } from '../../measure/speed/game-speed.ts';
import type { Seat, Tapes } from '../page/settings.ts';
import { type Pacing, type Reference, speedIn, speedOf, withFollowed } from '../reference.ts';
import { diagnose, runsAway } from './diagnoses.ts';
import { framesOf, type TimedFrame } from './frames.ts';
import lightScript from './page/light.ts?page-script';
import type { TimedSettings } from './page/timed.ts';
import type { PcResult } from './result.ts';
import type { Survey } from './survey.ts';
import { threadTime, timelinesOf, withTimedRun } from './timed-run.ts';
import type { Timeline } from './timeline.ts';

const NO_FRAMES = 'The game drew no run of frames. If it waits for a key or a click, give it one.';
const NO_MOVEMENT =
  'Nothing moved long and regularly enough to compare its speed. Name a value with a probe, or script some input.';

/** One PC, and how the game is put on it. */
export interface Placing {
  pc: Pc;
  slowdown: number | null;
  seat: Seat;
}

/** What the game costs on one PC. */
export interface Trial extends Placing {
  timelines: Timeline[];
  /** Time that was taken for the game's work, though another program had the processor. */
  lostMs: number;
  stopped?: string;
}

type SpeedFinder = (frames: TimedFrame[], pacing: Pacing) => Promise<GameSpeed | undefined>;

/** Whether even the game's costliest frame here would be on time there, with the chip hot. */
export function fitsEasily({ pixels }: Reference, { pc, seat }: Placing, here: Survey): boolean {
  const hasOneRate = pc.sync !== 'off' && pc.events.length === 0;
  const worstMs = (here.worstMs + (here.browserMs || 0)) * seat.slowdown * pc.thermalSlowdown;
  // Following pixels is drawing too, and would be taken for the game's.
  return !pixels && hasOneRate && worstMs < 1000 / pc.refreshHz;
}

/** The one run that is needed on a PC where the game `fitsEasily`. */
export function runLightly(
  reference: Reference,
  placing: Placing,
  here: Survey,
): Promise<PcResult> {
  const settings: TimedSettings = {
    seat: placing.seat,
    frameMs: here.meanMs + (here.browserMs || 0),
  };
  const page = { script: lightScript, display: reference.display, settings };
  const figures = withFollowed(reference, page, async (followed, run) =>
    figuresOf(placing, await timelinesOf(run), here, async (_frames, pacing) =>
      speedOf(reference, followed.run, pacing),
    ),
  );
  return orStopped(figures, (why) => withoutFigures(placing, why));
}

/** The first of two runs on any other PC. Nothing else should run beside it. */
export async function timeOn(reference: Reference, placing: Placing, here: Survey): Promise<Trial> {
  const frameMs = here.browserMs || 0;
  const timing = withTimedRun(reference, { seat: placing.seat, frameMs }, async (run) => {
    await run.playUntil(reference.startMs);
    const before = await threadTime(run);
    await run.playUntil(reference.durationMs);
    const usedMs = (await threadTime(run)).allMs - before.allMs;
    const timelines = await timelinesOf(run);
    const [{ costMs, frames }] = timelines;
    const lostMs = Math.max(0, costMs - frames.length * frameMs - usedMs);
    return { ...placing, timelines, lostMs };
  });
  return orStopped(timing, (stopped) => ({ ...placing, timelines: [], lostMs: 0, stopped }));
}

/** The second, which repeats the first with instruments. */
export async function judgeOn(reference: Reference, trial: Trial, here: Survey): Promise<PcResult> {
  const { seat, timelines, stopped } = trial;
  if (stopped) return withoutFigures(trial, stopped);
  const tapes = tapesOf(trial);
  return figuresOf(trial, timelines, here, async (frames, pacing) => {
    if (!runsAway(frames, usualMsOf(here))) return speedIn(reference, seat, pacing, tapes);
    // A few frames that are seconds apart show no speed, but their cost tells how many steps they ran.
    const stepsPerFrame = mean(frames.map(({ costMs }) => costMs)) / here.meanMs;
    return { speed: Math.min(1, (stepsPerFrame * pacing.fps) / BASE_HZ) };
  });
}

export function tapesOf({ timelines }: Trial): Tapes {
  return Object.fromEntries(timelines.map(({ realm, tape }) => [realm, tape]));
}

async function figuresOf(
  placing: Placing,
  timelines: Timeline[],
  here: Survey,
  findSpeed: SpeedFinder,
): Promise<PcResult> {
  const frames = framesOf(timelines, placing.seat.maxFps);
  if (frames.length === 0) return withoutFigures(placing, NO_FRAMES);
  const timesMs = frames.map(({ timeMs }) => timeMs);
  const { fps, p99Ms, onePercentLowFps, durationMs } = frameStatistics(timesMs);
  const seen = await orStopped(findSpeed(frames, { fps, frameTimesMs: timesMs }), (why) => why);
  const speed = typeof seen === 'string' ? undefined : seen;
  const workMs = sum(frames.map((frame) => frame.workMs));
  return {
    ...withoutFigures(placing, typeof seen === 'string' ? seen : NO_MOVEMENT),
    fps: rounded(fps),
    p99Ms: rounded(p99Ms),
    onePercentLowFps: rounded(onePercentLowFps),
    busyShare: placing.slowdown === null ? null : rounded(Math.min(1, workMs / durationMs)),
    ...(speed && { gameSpeed: rounded(speed.speed), unavailable: null }),
    diagnoses: diagnose({ pc: placing.pc, frames, speed, usualMs: usualMsOf(here) }),
    frameTimesMs: timesMs.map(rounded),
  };
}

function usualMsOf({ usualMs, browserMs }: Survey): number {
  return usualMs + (browserMs || 0);
}

export function withoutFigures(
  { pc, slowdown }: Pick<Placing, 'pc' | 'slowdown'>,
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

/** A game that hangs or crashes on one PC, or runs out of time, keeps its figures for the others. */
function orStopped<Value, Other>(
  work: Promise<Value>,
  instead: (why: string) => Other,
): Promise<Value | Other> {
  return work.catch((error: unknown) => {
    if (error instanceof GameStopped) return instead(error.message);
    throw error;
  });
}

function rounded(value: number): number {
  return Number(value.toFixed(3));
}
