import type { Protocol } from 'devtools-protocol';
import { mean, median, percentile } from '../../common/statistics.ts';
import type { Browser } from '../../game/browser.ts';
import type { Run } from '../../game/run.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import { type Reference, seatOn } from '../reference.ts';
import { framesOf } from './frames.ts';
import { costliestFunctions } from './functions/index.ts';
import { Sources } from './functions/sources.ts';
import type { CostlyFunction } from './result.ts';
import { THIS_COMPUTER } from './slowdown.ts';
import { type ThreadTime, threadTime, timelinesOf, withTimedRun } from './timed-run.ts';
import { type Shown, shownSchema } from './timeline.ts';

/** The game is shown for this long, from this far into its run, by when most are being played. */
const SHOW = { forMs: 400, share: 0.6 };
/** The first frames on show wake the compositor, and build what the GPU draws with. */
const WAKING_MS = 100;
/** Fine enough for a game that works for a tenth of a millisecond in each frame. */
const SAMPLE_MICROSECONDS = 250;

/** What the game costs this computer at 60 Hz. */
export interface Survey {
  /** In real time, with every frame on the screen. Each is NaN if the game drew nothing then. */
  fps: number;
  scriptMs: number;
  browserMs: number;
  /** What a frame's scripts cost over the whole run: on average, and at most in nine of ten. */
  meanMs: number;
  usualMs: number;
  /** The most that any frame kept a thread busy. It is infinite for a game with workers. */
  worstMs: number;
  functions: CostlyFunction[];
}

/** Runs the game with free work: under a profiler, but for a moment in which it is really shown. */
export async function survey(reference: Reference): Promise<Survey> {
  const { session, startMs, durationMs } = reference;
  const showMs = startMs + SHOW.share * Math.max(0, durationMs - startMs - SHOW.forMs);
  const sources = new Sources(session.url);
  const shownAt = { ...reference, session: { ...session, browser: fullyPainted(session.browser) } };
  const settings = { seat: seatOn(reference, THIS_COMPUTER, 0), frameMs: 0 };

  const play = async (run: Run): Promise<Survey> => {
    // V8 tells inlined functions from their callers only in code that it compiled under a profiler.
    await profileUntil(run, startMs);
    const profiles = [await profileUntil(run, showMs)];
    await run.playUntil(showMs + WAKING_MS, true);
    const [fromMs, waking, before] = [run.nowMs, await shownIn(run), await threadTime(run)];
    await run.playUntil(showMs + SHOW.forMs, true);
    const [toMs, after] = [run.nowMs, await threadTime(run)];
    const shown = (await shownIn(run)).slice(waking.length);
    profiles.push(await profileUntil(run, durationMs));

    const timelines = await timelinesOf(run);
    const [{ frames }] = timelines;
    const drawn = frames.filter((frame) => frame.startMs > fromMs && frame.startMs <= toMs);
    // A game that is too slow to show for long has only its first frames to go by.
    const timed = shown.length > 1 ? shown : waking;
    const refreshes = (BASE_HZ * (toMs - fromMs)) / 1000;
    const drawnShare = Math.min(1, drawn.length / refreshes);
    const paintsMs = timed.map(({ paintMs }) => paintMs).sort((a, b) => b - a);
    const paintMs = median(paintsMs.slice(0, Math.ceil(drawnShare * timed.length)));
    const scriptMs = mean(drawn.map(({ costMs }) => costMs));
    const perFrame = (key: keyof ThreadTime): number =>
      (after[key] - before[key]) / (drawnShare * shown.length);
    const thread = { allMs: perFrame('allMs'), browserMs: perFrame('browserMs') };
    // Where a worker draws, its frames are those that a PC has to keep up with.
    const costsMs = framesOf(timelines).map(({ costMs }) => costMs);
    const profiledFrames = (BASE_HZ * (run.nowMs - startMs - SHOW.forMs)) / 1000;
    return {
      fps: drawn.length > 0 ? 1000 / median(gapsOf(timed)) : Number.NaN,
      scriptMs,
      browserMs: shown.length > 1 ? browserShareMs(thread, scriptMs, paintMs) : paintMs,
      worstMs:
        timelines.length > 1
          ? Infinity
          : percentile(
              frames.map(({ costMs, workMs }) => costMs + workMs),
              100,
            ),
      meanMs: mean(costsMs),
      usualMs: percentile(costsMs, 90),
      functions: await costliestFunctions(profiles, profiledFrames, sources),
    };
  };
  return withTimedRun(shownAt, settings, play, sources);
}

/**
 * What the browser adds to a frame. The thread's own count holds the layouts that scripts force, which
 * are in `scriptMs` already. So it is at most what scripts leave, unless painting alone took longer.
 */
export function browserShareMs(thread: ThreadTime, scriptMs: number, paintMs: number): number {
  return Math.max(0, Math.min(thread.browserMs, Math.max(paintMs, thread.allMs - scriptMs)));
}

async function profileUntil(run: Run, endMs: number): Promise<Protocol.Profiler.Profile> {
  const { devtools, answered } = run;
  await answered(devtools.send('Profiler.enable'));
  await answered(devtools.send('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS }));
  await answered(devtools.send('Profiler.start'));
  await run.playUntil(endMs);
  return (await answered(devtools.send('Profiler.stop'))).profile;
}

async function shownIn(run: Run): Promise<Shown> {
  return (await run.ask('shown', shownSchema)).flat();
}

function gapsOf(shown: Shown): number[] {
  return shown.slice(1).map(({ realMs }, index) => realMs - (shown[index]?.realMs ?? 0));
}

function fullyPainted(browser: Browser): Browser {
  return {
    ...browser,
    open: async () => {
      const page = await browser.open();
      page.paintAt?.(BASE_HZ);
      return page;
    },
  };
}
