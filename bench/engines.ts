// How closely `capFrames` holds unmodified games on real engines, in real time, and what it saves.
import { setTimeout as sleep } from 'node:timers/promises';
import { printJson, printTable } from '../src/cli/output.ts';
import { removeFolder, temporaryFolder } from '../tests/e2e/app.ts';
import { type Launched, launchElectron } from '../tests/engines/launch.ts';
import { EMPTY_WINDOW, UNMODIFIED, writePage } from '../tests/engines/pages.ts';
import { recipe } from '../tests/engines/recipes.ts';
import { cpuTimeMs, prepareApp } from './electron.ts';

const CAPS = [Infinity, 50, 30, 24];
const TARGET_PERCENT = 0.5;
const SETTLE_MS = 1500;
/** The first and last picture may each be a refresh off, which over this long is under 0.2%. */
const RUN_MS = 10_000;

async function measure(host: Launched, cap: number) {
  await host.page.evaluate(`cap.maxFps = ${cap}`);
  await sleep(SETTLE_MS);
  await host.page.evaluate('log.pictures = []');
  const [cpuFromMs, fromMs] = [await cpuTimeMs(host), performance.now()];
  await sleep(RUN_MS);
  const cpuPercent = (100 * ((await cpuTimeMs(host)) - cpuFromMs)) / (performance.now() - fromMs);
  const timesMs = await host.page.evaluate<number[]>('log.pictures.map(({ timeMs }) => timeMs)');
  const fps = (1000 * (timesMs.length - 1)) / (Number(timesMs.at(-1)) - Number(timesMs[0]));
  const errorPercent = cap === Infinity ? null : 100 * Math.abs(fps / cap - 1);
  return { cap, fps, errorPercent, cpuPercent };
}

prepareApp('build:package');
const folder = temporaryFolder();
const host = await launchElectron(EMPTY_WINDOW, folder);
const rows = [];
try {
  for (const [engine, game] of Object.entries(UNMODIFIED)) {
    await host.page.goto(await writePage(folder, engine, [recipe('Capping any game'), game]));
    await host.page.waitForFunction('globalThis.log?.pictures.length > 0');
    for (const cap of CAPS) rows.push({ engine, ...(await measure(host, cap)) });
  }
} finally {
  await host.electron.close();
  removeFolder(folder);
}

if (process.argv.includes('--json')) {
  printJson(rows);
} else {
  printTable(
    ['Engine', 'Cap', 'FPS', 'Error, %', 'CPU, %'],
    rows.map(({ engine, cap, fps, errorPercent, cpuPercent }) => [
      engine,
      cap === Infinity ? 'none' : String(cap),
      fps.toFixed(2),
      errorPercent?.toFixed(2) ?? '',
      cpuPercent.toFixed(),
    ]),
  );
}
if (!rows.every(({ errorPercent }) => (errorPercent ?? 0) <= TARGET_PERCENT)) process.exitCode = 1;
