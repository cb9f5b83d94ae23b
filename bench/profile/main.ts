// Sets `looplab profile` beside the same games in a plain Chromium, on the screen that this runs on:
// the cost of their scripts, and then their FPS under Chromium's own throttling.
// Options: --game NAME and --slowdown N, each repeatable; --rounds N; --seconds N; --no-build.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { printTable } from '../../src/cli/output.ts';
import { median } from '../../src/common/statistics.ts';
import { removeFolder, temporaryFolder } from '../../tests/e2e/app.ts';
import { prepareApp } from '../electron.ts';
import { buildGame } from './build.ts';
import { profile } from './command.ts';
import { type Figures, playThrottled, screenHz, scriptMsOf, withWindow } from './real.ts';

const TOLERANCE = 0.1;
/** Of the rows of FPS. Real throttling is itself that uneven. */
const LEAST_SHARE = 15 / 18;
const COSTED = ['calls', 'loop'];
const THROTTLED = ['canvas', 'three', 'phaser'];

const { values } = parseArgs({
  options: {
    game: { type: 'string', multiple: true, default: [...COSTED, ...THROTTLED] },
    slowdown: { type: 'string', multiple: true, default: ['2', '4', '8'] },
    rounds: { type: 'string', default: '1' },
    seconds: { type: 'string' },
    'no-build': { type: 'boolean' },
  },
});
const unknown = values.game.find((game) => ![...COSTED, ...THROTTLED].includes(game));
if (unknown) throw new Error(`There is no game "${unknown}". Choose from ${COSTED},${THROTTLED}.`);
const length = values.seconds ? ['--seconds', values.seconds] : [];

const gapOf = (ours: number, real: number) => ours / real - 1;
const isClose = (gap: number) => Math.abs(gap) <= TOLERANCE;
const percent = (gap: number) => `${(100 * gap).toFixed(1)}%`;

/** The median of each of the figures that a round gives. */
async function medians(game: string, round: () => Promise<number[]>): Promise<number[]> {
  const rounds: number[][] = [];
  while (rounds.length < Number(values.rounds)) {
    console.error(`Running ${game}, round ${rounds.length + 1}`);
    rounds.push(await round());
  }
  return rounds[0].map((_, index) => median(rounds.map((figures) => figures[index])));
}

async function compareCosts(games: string[], folder: string): Promise<boolean> {
  const rows: string[][] = [];
  const gaps: number[] = [];
  for (const game of games) {
    const page = await buildGame(game, folder);
    const costMs = async (...flags: string[]) =>
      (await profile(page, '--machine', 'tv', ...length, ...flags))[0].here.scriptMs;
    const [plain, explored, unexplored] = await medians(game, async () => [
      await withWindow(false, (browser) => scriptMsOf(browser, page)),
      await costMs(),
      await costMs('--no-explore'),
    ]);
    const both = [gapOf(explored, plain), gapOf(explored, unexplored)];
    gaps.push(...both);
    rows.push([
      game,
      ...[explored, plain, unexplored].map((ms) => ms.toFixed(2)),
      ...both.map(percent),
    ]);
  }
  printTable(
    ['Game', 'Script, ms', 'Plain', '--no-explore', 'Gap to plain', 'To --no-explore'],
    rows,
  );
  return gaps.every(isClose);
}

async function compareFrameRates(games: string[], folder: string): Promise<boolean> {
  // The screen's rate is all that the profile is told about the real runs.
  const refreshHz = await withWindow(false, screenHz);
  const machine = join(folder, 'screen.json');
  const file = { format: 'looplab-machine', version: 1, name: 'This screen', refreshHz };
  writeFileSync(machine, JSON.stringify(file));
  const flags = values.slowdown.flatMap((slowdown) => ['--slowdown', slowdown]);

  const rows: string[][] = [];
  let close = 0;
  for (const game of games) {
    const page = await buildGame(game, folder);
    const figures = await medians(game, async () => {
      const real = await withWindow(game === 'three', (browser) =>
        playThrottled(browser, page, values.slowdown.map(Number)),
      );
      const ours = await profile(page, '--machine', machine, ...flags, ...length);
      const pair = (index: number, key: keyof Figures) => [
        real[index][key],
        ours[index][key] ?? NaN,
      ];
      return real.flatMap((_, index) => [...pair(index, 'fps'), ...pair(index, 'gameSpeed')]);
    });
    for (const slowdown of values.slowdown) {
      const [realFps, fps, realSpeed, speed] = figures.splice(0, 4);
      if (isClose(gapOf(fps, realFps))) close++;
      rows.push([
        ...[game, `${slowdown}×`],
        ...[realFps.toFixed(1), fps.toFixed(1), percent(gapOf(fps, realFps))],
        ...[realSpeed.toFixed(3), speed.toFixed(3), percent(gapOf(speed, realSpeed))],
      ]);
    }
  }
  printTable(
    ['Game', 'Slowdown', 'Real FPS', 'Profile', 'Gap', 'Real speed', 'Profile', 'Gap'],
    rows,
  );
  console.log(
    `At ${refreshHz} Hz, FPS is within ${100 * TOLERANCE}% in ${close} of ${rows.length} rows.`,
  );
  return close >= Math.floor(LEAST_SHARE * rows.length);
}

prepareApp('build:package');
const folder = temporaryFolder();
try {
  for (const [all, compare] of [
    [COSTED, compareCosts],
    [THROTTLED, compareFrameRates],
  ] as const) {
    const games = all.filter((game) => values.game.includes(game));
    if (games.length > 0 && !(await compare(games, folder))) process.exitCode = 1;
  }
} finally {
  removeFolder(folder);
}
