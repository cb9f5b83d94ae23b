import type { Protocol } from 'devtools-protocol';
import { mean, median, percentile, sum } from '../../common/statistics.ts';
import type { Run } from '../../game/run.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import { planFor } from '../page/settings.ts';
import type { PreparedGame } from '../prepare.ts';
import { type CpuTime, cpuTime } from './cpu-time.ts';
import { framesOf } from './frames.ts';
import { costliestFunctions } from './functions/index.ts';
import { Sources } from './functions/sources.ts';
import type { CostlyFunction } from './result.ts';
import { THIS_COMPUTER } from './slowdown.ts';
import { timelinesOf, withTimedRun } from './timed-run.ts';
import { type ShownFrames, shownSchema, type ThreadTimeline } from './timeline.ts';

/** The game is shown for this long, from this far into its run, by when most are being played. */
const SHOW = { forMs: 600, share: 0.6 };
/** The first frames that are shown wake the compositor, and build what the GPU draws with. */
const WAKING_MS = 100;
/** Fine enough for a game that works for a tenth of a millisecond in each frame. */
const SAMPLE_MICROSECONDS = 250;
/** Scripts are timed until they have taken this many times a run's length, which is asked this often. */
const MOST_LOAD = 1.5;
const COST_LOOKS = 12;

/** What the game's scripts cost this computer at 60 Hz. */
interface ScriptCosts {
  /** The game time that they were timed over. */
  durationMs: number;
  /** In a frame of the thread that draws: on average, and at most in nine of ten. */
  meanMs: number;
  usualMs: number;
  /** The most that any frame kept a thread busy. It is infinite for a game with workers. */
  worstMs: number;
  timelines: [ThreadTimeline, ...ThreadTimeline[]];
}

/** The game in real time, with every frame on the screen. Each is NaN if it drew nothing then. */
interface OnScreen {
  fps: number;
  /** The processor time of the page's thread in a frame: in all, and for layout and painting. */
  threadMs: number;
  browserMs: number;
}

export interface LocalCosts extends ScriptCosts, OnScreen {
  /** What the game's workers do in one refresh, all together. */
  workersMs: number;
  functions: CostlyFunction[];
}

/** Runs the game twice with free work, since a profiler and a real screen each add to its costs. */
export async function measureLocalCosts(game: PreparedGame): Promise<LocalCosts> {
  const { session, startMs } = game;
  const settings = { pcPlan: planFor(game, THIS_COMPUTER, 0), frameMs: 0 };
  const costs = await withTimedRun(game, { ...settings, hasCpuTime: true }, (run) =>
    timeScripts(game, run),
  );
  const { durationMs } = costs;

  const showMs = startMs + SHOW.share * Math.max(0, durationMs - startMs - SHOW.forMs);
  const sources = new Sources(session.url);
  const play = async (run: Run): Promise<[OnScreen, Protocol.Profiler.Profile[]]> => {
    // V8 tells inlined functions from their callers only in code that it compiled under a profiler.
    await profileUntil(run, startMs);
    const before = await profileUntil(run, showMs);
    return [await show(run), [before, await profileUntil(run, durationMs)]];
  };
  const [onScreen, profiles] = await withTimedRun(game, settings, play, sources);

  const [page, ...workers] = costs.timelines;
  const refreshes = (BASE_HZ * (durationMs - startMs)) / 1000;
  const pageMs = mean(framesOf([page]).map(({ costMs }) => costMs)) || page.costMs / refreshes;
  return {
    ...costs,
    ...onScreen,
    workersMs: sum(workers.map(({ costMs }) => costMs)) / refreshes,
    functions: await costliestFunctions(profiles, pageMs, sources),
  };
}

/** A game that is far too heavy for 60 Hz would take minutes at that rate, so its run ends early. */
async function timeScripts({ startMs, durationMs }: PreparedGame, run: Run): Promise<ScriptCosts> {
  for (let endMs = startMs + SHOW.forMs; ; endMs += durationMs / COST_LOOKS) {
    await run.playUntil(Math.min(endMs, durationMs));
    const timelines = await timelinesOf(run);
    if (endMs >= durationMs) return { ...scriptCostsIn(timelines), durationMs };
    if (sum(timelines.map(({ costMs }) => costMs)) > MOST_LOAD * durationMs) {
      return { ...scriptCostsIn(timelines), durationMs: endMs, worstMs: Infinity };
    }
  }
}

function scriptCostsIn(timelines: ScriptCosts['timelines']): Omit<ScriptCosts, 'durationMs'> {
  const [page, worker] = timelines;
  const costsMs = framesOf(timelines).map(({ costMs }) => costMs);
  const busyMs = page.frames.map(({ costMs, workMs }) => costMs + workMs);
  return {
    meanMs: mean(costsMs),
    usualMs: percentile(costsMs, 90),
    worstMs: worker ? Infinity : percentile(busyMs, 100),
    timelines,
  };
}

async function show(run: Run): Promise<OnScreen> {
  const endMs = run.nowMs + SHOW.forMs;
  const readCpu = (): Promise<CpuTime> => run.answered(cpuTime(run.devtools));
  await run.playUntil(run.nowMs + WAKING_MS, true);
  const [fromMs, waking, before] = [run.nowMs, await shownIn(run), await readCpu()];
  await run.playUntil(endMs, true);
  const [toMs, after] = [run.nowMs, await readCpu()];
  const shown = (await shownIn(run)).slice(waking.length);

  const [{ frames }] = await timelinesOf(run);
  const drawn = frames.filter(({ startMs }) => startMs > fromMs && startMs <= toMs);
  if (drawn.length === 0) return { fps: Number.NaN, threadMs: Number.NaN, browserMs: Number.NaN };
  // A game that is too slow to show for long has only its first frames to go by.
  const timed = shown.length > 1 ? shown : waking;
  const drawnShare = Math.min(1, (1000 * drawn.length) / BASE_HZ / (toMs - fromMs));
  const paintsMs = timed.map(({ paintMs }) => paintMs).sort((a, b) => b - a);
  const paintMs = median(paintsMs.slice(0, Math.ceil(drawnShare * timed.length)));
  const threadMs = (after.threadMs - before.threadMs) / drawn.length;
  const browserMs = (after.browserMs - before.browserMs) / (drawnShare * shown.length);
  const scriptMs = mean(drawn.map(({ costMs }) => costMs));
  return {
    fps: 1000 / median(gapsOf(timed)),
    threadMs,
    browserMs:
      shown.length > 1 ? browserShareMs({ threadMs, browserMs }, scriptMs, paintMs) : paintMs,
  };
}

/**
 * What the browser adds to a frame. The thread's own count holds the layouts that scripts force, which
 * are in `scriptMs` already. So it is at most what scripts leave, unless painting alone took longer.
 */
export function browserShareMs(
  { threadMs, browserMs }: Omit<OnScreen, 'fps'>,
  scriptMs: number,
  paintMs: number,
): number {
  return Math.max(0, Math.min(browserMs, Math.max(paintMs, threadMs - scriptMs)));
}

async function profileUntil(run: Run, endMs: number): Promise<Protocol.Profiler.Profile> {
  const { devtools, answered } = run;
  await answered(devtools.send('Profiler.enable'));
  await answered(devtools.send('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS }));
  await answered(devtools.send('Profiler.start'));
  await run.playUntil(endMs);
  return (await answered(devtools.send('Profiler.stop'))).profile;
}

async function shownIn(run: Run): Promise<ShownFrames> {
  return (await run.ask('shown', shownSchema)).flat();
}

function gapsOf(shown: ShownFrames): number[] {
  return shown.slice(1).map(({ realMs }, index) => realMs - (shown[index]?.realMs ?? 0));
}
