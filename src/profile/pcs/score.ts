import { z } from 'zod';
import { mean, percentile } from '../../common/statistics.ts';
import type { Devtools } from '../../game/browser.ts';
import { countCpuTime, cpuTime } from './cpu-time.ts';
import script from './page/score.ts?page-script';
import { SCORE_NAME } from './score-name.ts';

/**
 * The points that one round in a millisecond is worth. They give the two kinds of work an equal say,
 * and their mean matched the median of nine runs of Lighthouse's BenchmarkIndex, in turn in one browser.
 */
const POINTS = { moveBodies: 56, throwSparks: 94 };
const SLICES = 12;
/** A busy neighbour on the chip can only slow a slice down, and the first also wait for the compiler. */
const PERCENTILE = 90;

const sliceSchema = z.object({ rounds: z.number(), tookMs: z.number().positive() });

/** Scores this computer as each PC's `processorScore` does, in a third of a second in a blank page. */
export async function scoreComputer(devtools: Devtools): Promise<number> {
  // A tab that has had a game in it may still be on virtual time.
  const { frameTree } = await devtools.send('Page.getFrameTree');
  const world = await devtools.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id });
  const evaluate = async (expression: string): Promise<unknown> => {
    const request = { expression, contextId: world.executionContextId, returnByValue: true };
    return (await devtools.send('Runtime.evaluate', request)).result.value;
  };
  await evaluate(`${script};\n0`);
  await countCpuTime(devtools);

  const scores: number[] = [];
  for (const [work, points] of Object.entries(POINTS)) {
    const rates: number[] = [];
    while (rates.length < SLICES) {
      const before = await cpuTime(devtools);
      const { rounds, tookMs } = sliceSchema.parse(await evaluate(`${SCORE_NAME}.${work}()`));
      const cpuMs = (await cpuTime(devtools)).threadMs - before.threadMs;
      rates.push(rounds / Math.min(tookMs, cpuMs || Infinity));
    }
    scores.push(points * percentile(rates, PERCENTILE));
  }
  await devtools.send('Performance.disable');
  return Math.round(mean(scores));
}
