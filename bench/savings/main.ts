// Sets the CPU that `looplab savings` prints with no flags beside the kernel's count, read as it runs.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { ROOT } from '../../scripts/run.js';
import { median } from '../../src/common/statistics.ts';
import type { CapSetting } from '../../src/profile/savings/result.ts';
import { settingName } from '../../src/profile/savings/wording.ts';
import { treeCpuMs } from '../kernel.ts';

const TOLERANCE = 0.05;
/** From the line that announces a run: nearly all of the 4 s that count, and nothing after them. */
const WINDOW_MS = { from: 1400, to: 5100 };

const isGames = (commandLine: string): boolean =>
  /--type=(renderer|gpu-process)|AudioService/.test(commandLine);
const isBrowsers = (commandLine: string): boolean => !commandLine.includes('looplab.js');

interface Row {
  setting: CapSetting;
  fps: number;
  cpuPercent: number;
  gameSpeed: number | null;
}

if (process.platform !== 'linux') throw new Error("This reads Linux's /proc.");
const { positionals } = parseArgs({ allowPositionals: true });
const game = positionals[0] ?? join(ROOT, 'bench/savings/swarm.html');
const command = [join(ROOT, 'dist/cli/looplab.js'), 'savings', game, '--json'];
const cli = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'pipe'] });

const readings: Promise<{ name: string; game: number; browser: number }>[] = [];
let lastLine = '';
createInterface(cli.stderr).on('line', (line) => {
  lastLine = line;
  const name = /^Round \d+ of \d+: (.*)/.exec(line)?.[1];
  if (name) readings.push(readKernel().then((percents) => ({ name, ...percents })));
});
const output = await text(cli.stdout);
if (!output) throw new Error(lastLine);
const kernel = await Promise.all(readings);

const table = (JSON.parse(output) as Row[]).map(({ setting, fps, cpuPercent, gameSpeed }) => {
  const name = settingName(setting);
  const runs = kernel.filter((run) => run.name === name);
  const percent = median(runs.map((run) => run.game));
  const meets = Math.abs(cpuPercent / percent - 1) <= TOLERANCE;
  if (!meets) process.exitCode = 1;
  const figures = {
    FPS: fps,
    'Game speed': gameSpeed,
    'LoopLab, %': cpuPercent,
    'Kernel, %': Number(percent.toFixed(2)),
    Ratio: Number((cpuPercent / percent).toFixed(3)),
    [`Within ${100 * TOLERANCE}%`]: meets,
    'Kernel, whole browser, %': Number(median(runs.map((run) => run.browser)).toFixed(2)),
  };
  return [name, figures];
});
console.table(Object.fromEntries(table));

/** In percent of one core. */
async function readKernel(): Promise<{ game: number; browser: number }> {
  const read = () => ({
    timeMs: performance.now(),
    gameMs: treeCpuMs(cli.pid, isGames),
    browserMs: treeCpuMs(cli.pid, isBrowsers),
  });
  const from = await sleep(WINDOW_MS.from).then(read);
  const to = await sleep(WINDOW_MS.to - WINDOW_MS.from).then(read);
  const percentOf = (name: 'gameMs' | 'browserMs'): number =>
    (100 * (to[name] - from[name])) / (to.timeMs - from.timeMs);
  return { game: percentOf('gameMs'), browser: percentOf('browserMs') };
}
