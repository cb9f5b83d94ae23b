// How often `looplab check` is right, and how long it takes. Name games to run only those.
import { spawnSync } from 'node:child_process';
import { ROOT } from '../../scripts/run.js';
import { printTable } from '../../src/cli/output.ts';
import { median } from '../../src/common/statistics.ts';
import { removeFolder, temporaryFolder } from '../../tests/e2e/app.ts';
import {
  checkJson,
  MAIN_GAMES,
  MORE_GAMES,
  SPEED_TOLERANCE,
  speedError,
  type TestGame,
} from '../../tests/e2e/check-games.ts';

interface Row {
  name: string;
  verdict: string;
  isRight: boolean;
  error: number | undefined;
  followed: number;
  seconds: number;
}

async function measure(game: TestGame): Promise<Row> {
  const startMs = performance.now();
  const result = await checkJson(game.path, ...(game.args ?? []));
  const seconds = (performance.now() - startMs) / 1000;
  const { verdict, followed, findings } = result;
  const error = game.speedAt && speedError(game, result);
  const hasCause = !game.cause || findings[0]?.cause === game.cause;
  const isRight = verdict === game.verdict && hasCause && (error ?? 0) <= SPEED_TOLERANCE;
  console.error(`${game.name}: ${verdict}${isRight ? '' : ' (WRONG)'} in ${seconds.toFixed(1)} s`);
  return { name: game.name, verdict, isRight, error, followed, seconds };
}

const names = process.argv.slice(2).filter((argument) => argument !== '--no-build');
if (!process.argv.includes('--no-build')) {
  const build = spawnSync('npm run -s build:package', { cwd: ROOT, shell: true, stdio: [0, 2, 2] });
  if (build.status !== 0) throw new Error('The command could not be built.');
}

const folder = temporaryFolder();
const rows: Row[] = [];
try {
  const games = [...MAIN_GAMES, ...MORE_GAMES];
  const unknown = names.find((name) => !games.some((game) => game.name === name));
  if (unknown) throw new Error(`There is no game called ${unknown}.`);
  for (const game of games) {
    if (names.length === 0 || names.includes(game.name)) rows.push(await measure(game));
  }
} finally {
  removeFolder(folder);
}

printTable(
  ['Game', 'Verdict', 'Right', 'Worst speed error', 'Followed', 'Took'],
  rows.map(({ name, verdict, isRight, error, followed, seconds }) => [
    name,
    verdict,
    isRight ? 'yes' : 'NO',
    error === undefined ? 'no speeds' : `${(error * 100).toFixed(1)}%`,
    `${followed}`,
    `${seconds.toFixed(1)} s`,
  ]),
  3,
);
const right = rows.filter((row) => row.isRight).length;
console.log(
  `${right} of ${rows.length} right; median ${median(rows.map((row) => row.seconds)).toFixed(1)} s a game.`,
);
process.exitCode = right === rows.length ? 0 : 1;
