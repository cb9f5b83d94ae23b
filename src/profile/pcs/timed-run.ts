import type { Rewriter } from '../../game/intercept.ts';
import { pagePlan } from '../../game/plan.ts';
import { type Run, withRun } from '../../game/run.ts';
import { GameStopped } from '../../game/watchdog.ts';
import type { Reference } from '../reference.ts';
import script from './page/bare.ts?page-script';
import type { TimedSettings } from './page/timed.ts';
import { type Timeline, timelineSchema } from './timeline.ts';

/** Loads the game with nothing in its page but a stopwatch. */
export function withTimedRun<Value>(
  { session, input, display }: Reference,
  settings: TimedSettings,
  use: (run: Run) => Promise<Value>,
  rewriter?: Rewriter,
): Promise<Value> {
  const how = { script, plan: pagePlan(display, { settings }), input, rewriter };
  return withRun(session, how, async (run) => {
    await run.answered(run.devtools.send('Performance.enable', { timeDomain: 'threadTicks' }));
    return use(run);
  });
}

/** That of the page's thread first, and then one for each worker. */
export async function timelinesOf(run: Run): Promise<[Timeline, ...Timeline[]]> {
  const [page, ...workers] = await run.ask('timeline', timelineSchema);
  if (!page) throw new GameStopped("The game's page could not be timed.");
  return [page, ...workers];
}

/** Processor time of the page's thread, in all and outside scripts. */
export interface ThreadTime {
  allMs: number;
  browserMs: number;
}

export async function threadTime(run: Run): Promise<ThreadTime> {
  const { metrics } = await run.answered(run.devtools.send('Performance.getMetrics'));
  const ms = (name: string): number =>
    1000 * (metrics.find((one) => one.name === name)?.value ?? 0);
  return {
    allMs: ms('ThreadTime'),
    browserMs: ms('TaskDuration') - ms('ScriptDuration') - ms('DevToolsCommandDuration'),
  };
}
