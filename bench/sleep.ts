// Every pacer in real Electron, at a 60 FPS cap, with nothing drawn.
import { printJson, printTable } from '../src/cli/output.ts';
import { mean, median, percentile } from '../src/common/statistics.ts';
import { PACER_NAMES } from '../src/loop/index.ts';
import type { App } from '../tests/e2e/app.ts';
import { cpuTimeMs, prepareApp, withApp } from './electron.ts';
import { loadInPage } from './page.ts';
import type { SleepTrial } from './sleep-page.ts';

const PERIOD_MS = 1000 / 60;
const ROUNDS = 4;
const TRIAL_MS = 3000;
/** The app's start-up work would be charged to whichever pacer came first. */
const SETTLE_MS = 3000;

async function measure(app: App) {
  const trial = await loadInPage<SleepTrial, number[]>(
    app,
    new URL('sleep-page.ts', import.meta.url),
  );
  await app.page.waitForTimeout(SETTLE_MS);
  const runs = [...PACER_NAMES, 'main' as const].map((pacer) => ({
    pacer,
    intervalsMs: [] as number[],
    cpuMs: 0,
    wallMs: 0,
  }));
  for (let round = 0; round < ROUNDS; round++) {
    console.error(`Round ${round + 1} of ${ROUNDS}`);
    for (const run of round % 2 === 0 ? runs : runs.toReversed()) {
      const [cpuBeforeMs, startMs] = [await cpuTimeMs(app), performance.now()];
      run.intervalsMs.push(...(await trial({ pacer: run.pacer, durationMs: TRIAL_MS })));
      run.cpuMs += (await cpuTimeMs(app)) - cpuBeforeMs;
      run.wallMs += performance.now() - startMs;
    }
  }
  return runs.map(({ pacer, intervalsMs, cpuMs, wallMs }) => {
    const errorsMs = intervalsMs.map((ms) => Math.abs(ms - PERIOD_MS));
    return {
      pacer,
      fps: 1000 / mean(intervalsMs),
      medianErrorMs: median(errorsMs),
      p99ErrorMs: percentile(errorsMs, 99),
      meanErrorMs: mean(errorsMs),
      cpuPercent: (100 * cpuMs) / wallMs,
    };
  });
}

prepareApp();
const rows = await withApp(measure);
const textbook = rows.find(({ pacer }) => pacer === 'textbook');
if (process.argv.includes('--json') || !textbook) {
  printJson(rows);
} else {
  printTable(
    [
      'Pacer',
      'FPS',
      'Median error, ms',
      'Mean',
      'p99',
      'CPU, %',
      'Median / textbook',
      'CPU / textbook',
    ],
    rows.map((row) => [
      row.pacer,
      row.fps.toFixed(2),
      ...[row.medianErrorMs, row.meanErrorMs, row.p99ErrorMs].map((ms) => ms.toFixed(3)),
      row.cpuPercent.toFixed(1),
      (row.medianErrorMs / textbook.medianErrorMs).toFixed(2),
      (row.cpuPercent / textbook.cpuPercent).toFixed(2),
    ]),
  );
}
