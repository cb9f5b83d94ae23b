import type { Devtools } from '../../game/browser.ts';
import { ASK_CPU_TIME, TELL_CPU_TIME } from './cpu-time-names.ts';

// A page's clocks run on while another program has its core. Only the browser knows the difference.

/** Processor time so far. */
export interface CpuTime {
  /** Of the page's thread: in all, and outside scripts. */
  threadMs: number;
  browserMs: number;
  /** Of the other threads of its process, the game's workers among them. */
  othersMs: number;
}

/** Must come before `cpuTime`. */
export function countCpuTime(page: Devtools): Promise<unknown> {
  return page.send('Performance.enable', { timeDomain: 'threadTicks' });
}

/** A time that the browser does not give is NaN. */
export async function cpuTime(page: Devtools): Promise<CpuTime> {
  const { metrics } = await page.send('Performance.getMetrics');
  const ms = (name: string): number =>
    1000 * (metrics.find((one) => one.name === name)?.value ?? Number.NaN);
  return {
    threadMs: ms('ThreadTime'),
    browserMs: ms('TaskDuration') - ms('ScriptDuration') - ms('DevToolsCommandDuration'),
    othersMs: ms('ProcessTime') - ms('ThreadTime'),
  };
}

/** Tells a page that is still blank, and each worker that it starts, its processor time on request. */
export function serveCpuTime(page: Devtools, target: Devtools = page): Promise<unknown> {
  const answer = async (): Promise<void> => {
    const { threadMs, othersMs } = await cpuTime(page);
    const expression = `${TELL_CPU_TIME}(${target === page ? threadMs : othersMs})`;
    await target.send('Runtime.evaluate', { expression });
  };
  // Either fails only once its target has gone.
  target.on('Runtime.bindingCalled', ({ name }) => {
    if (name === ASK_CPU_TIME) answer().catch(() => undefined);
  });
  target.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
    if (targetInfo.type !== 'worker') return;
    serveCpuTime(page, target.attached(sessionId)).catch(() => undefined);
  });
  return target.send('Runtime.addBinding', { name: ASK_CPU_TIME });
}
