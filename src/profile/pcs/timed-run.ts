import type { Page } from '../../game/browser.ts';
import type { Rewriter } from '../../game/intercept.ts';
import { pagePlan } from '../../game/plan.ts';
import { type Run, withRun } from '../../game/run.ts';
import { GameStopped } from '../../game/watchdog.ts';
import { BASE_HZ } from '../../measure/rates.ts';
import type { PreparedGame } from '../prepare.ts';
import { countCpuTime, serveCpuTime } from './cpu-time.ts';
import type { TimedSettings } from './page/timed.ts';
import script from './page/timed-main.ts?page-script';
import { type ThreadTimeline, timelineSchema } from './timeline.ts';

/**
 * Loads the game with nothing in its page but a stopwatch. Asking for processor time delays frames,
 * so only a run that does not ask can be shown at the screen's rate.
 */
export function withTimedRun<Value>(
  { session, evidence: { input }, display }: PreparedGame,
  settings: TimedSettings,
  use: (run: Run) => Promise<Value>,
  rewriter?: Rewriter,
): Promise<Value> {
  const how = { script, plan: pagePlan(display, { settings }), input, rewriter };
  const open = async (): Promise<Page> => {
    const page = await session.browser.open();
    if (settings.hasCpuTime) await serveCpuTime(page.devtools);
    else page.paintAt?.(BASE_HZ);
    return page;
  };
  return withRun({ ...session, browser: { ...session.browser, open } }, how, async (run) => {
    await run.answered(countCpuTime(run.devtools));
    return use(run);
  });
}

/** That of the page's thread first, and then one for each worker. */
export async function timelinesOf(run: Run): Promise<[ThreadTimeline, ...ThreadTimeline[]]> {
  const [page, ...workers] = await run.ask('timeline', timelineSchema);
  if (!page) throw new GameStopped("The game's page could not be timed.");
  return [page, ...workers];
}

/** A game that hangs or crashes on one PC, or runs out of time, keeps its figures for the others. */
export function orStopped<Value, Other>(
  work: Promise<Value>,
  instead: (why: string) => Other,
): Promise<Value | Other> {
  return work.catch((error: unknown) => {
    if (error instanceof GameStopped) return instead(error.message);
    throw error;
  });
}
