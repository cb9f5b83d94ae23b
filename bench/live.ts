// The models as the Live screen runs them, set up through its own controls.
import type { Page } from 'playwright-core';
import { printJson, printTable } from '../src/cli/output.ts';
import { choose, enter, readLedger } from '../tests/e2e/live-screen.ts';
import { prepareApp, withApp } from './electron.ts';

const SETTLE_MS = 2000;
const MEASURE_MS = 8000;

const CASES = [
  { model: 'semi-fixed', updateMs: 0 },
  { model: 'fixed', tickRate: 30, updateMs: 0 },
  { model: 'fixed', tickRate: 60, updateMs: 0 },
  { model: 'fixed', updateMs: 25 },
  { model: 'variable', updateMs: 25 },
  { model: 'async', updateMs: 100 },
  { model: 'event', updateMs: 0 },
];

async function measure(page: Page, { model, tickRate, updateMs }: (typeof CASES)[number]) {
  await choose(page, model);
  if (tickRate) await enter(page, 'Tick rate', tickRate);
  await enter(page, 'Extra per update', updateMs);
  await page.waitForTimeout(SETTLE_MS);
  const from = await readLedger(page);
  await page.waitForTimeout(MEASURE_MS);
  const to = await readLedger(page);
  // A loop that draws nothing books no time either.
  const seconds = (to.realMs - from.realMs || MEASURE_MS) / 1000;
  return {
    model: tickRate ? `${model} at ${tickRate}` : model,
    updateMs,
    fps: (to.frames - from.frames) / seconds,
    tps: (to.ticks - from.ticks) / seconds,
    gameSpeed: (to.simulatedMs - from.simulatedMs) / 1000 / seconds,
  };
}

prepareApp();
const rows = await withApp(async ({ page, resize }) => {
  await resize(1024, 640);
  const measured = [];
  for (const setup of CASES) measured.push(await measure(page, setup));
  return measured;
});
if (process.argv.includes('--json')) {
  printJson(rows);
} else {
  printTable(
    ['Model', 'Extra per update, ms', 'FPS', 'Ticks a second', 'Game speed'],
    rows.map(({ model, updateMs, fps, tps, gameSpeed }) => [
      model,
      String(updateMs),
      fps.toFixed(2),
      tps.toFixed(2),
      gameSpeed.toFixed(3),
    ]),
  );
}
