// How long from starting the process to a moving scene? No debugger is attached.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { electronPath } from '../scripts/electron.js';
import { ROOT } from '../scripts/run.js';
import { printJson, printTable } from '../src/cli/output.ts';
import { median } from '../src/common/statistics.ts';
import { appArgs, removeFolder, temporaryFolder } from '../tests/e2e/app.ts';
import { prepareApp } from './electron.ts';

const TARGET_MS = 1500;
const ROUNDS = 7;
const GIVE_UP_MS = 20_000;

type Launch = ReturnType<typeof launch>;

function launch(executable: string, userDataDir: string) {
  const args = ['--require', join(ROOT, 'bench/launch/hook.cjs'), ...appArgs(userDataDir)];
  const startMs = Date.now();
  const { stdout, stderr } = spawnSync(executable, args, {
    // Mesa keeps its compiled shaders here, and a first launch has none.
    env: { ...process.env, XDG_CACHE_HOME: userDataDir },
    encoding: 'utf8',
    timeout: GIVE_UP_MS,
  });
  const msTo = (stage: string): number => {
    const timeMs = stdout.match(new RegExp(`^stage ${stage} (\\d+)`, 'm'))?.[1];
    if (!timeMs) throw new Error(`The launch never reached its ${stage}.\n${stderr}`);
    return Number(timeMs) - startMs;
  };
  return { windowMs: msTo('window'), pageMs: msTo('page'), sceneMs: msTo('scene') };
}

function summarise(kind: string, launches: Launch[]) {
  const all = (stage: keyof Launch): number[] => launches.map((one) => one[stage]);
  return {
    launch: kind,
    windowMs: median(all('windowMs')),
    pageMs: median(all('pageMs')),
    sceneMs: median(all('sceneMs')),
    quickestSceneMs: Math.min(...all('sceneMs')),
    slowestSceneMs: Math.max(...all('sceneMs')),
  };
}

prepareApp();
const executable = electronPath();
const first: Launch[] = [];
const later: Launch[] = [];
for (let round = 0; round < ROUNDS; round++) {
  const userDataDir = temporaryFolder();
  first.push(launch(executable, userDataDir));
  later.push(launch(executable, userDataDir));
  removeFolder(userDataDir);
}

const rows = [summarise('first (no caches)', first), summarise('later', later)];
if (process.argv.includes('--json')) {
  printJson(rows);
} else {
  printTable(
    ['Launch', 'Window', 'Page', 'Moving scene', 'Quickest', 'Slowest'],
    rows.map(({ launch, ...times }) => [launch, ...Object.values(times).map((ms) => `${ms} ms`)]),
  );
  for (const { launch, sceneMs } of rows) {
    const verdict = sceneMs <= TARGET_MS ? 'meets' : 'misses';
    console.log(`${launch}: the median of ${ROUNDS} ${verdict} the target of ${TARGET_MS} ms.`);
  }
}
