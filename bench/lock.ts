// Whether a game that goes by frames keeps its speed under `lockFrames`, in a real window.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bundleForPage } from '../scripts/page-script-plugin.ts';
import { printTable } from '../src/cli/output.ts';
import { removeFolder, temporaryFolder } from '../tests/e2e/app.ts';
import { launchElectron } from '../tests/engines/launch.ts';

const THROTTLED_FPS = 30;
const TOLERANCE = 0.01;
const WARM_UP_MS = 1000;
const UNLOCKED_MS = 1500;
const LOCKED_MS = 8000;

/** Where a frame's time goes. A lock cannot help a game whose own script is too slow for 60 steps. */
const CASES = [
  { name: 'The screen', work: '', throttled: false, canKeepUp: true },
  {
    name: 'Throttled, cost in layout',
    work: `text.style.width = 400 + (x % 97) + 'px';`,
    throttled: true,
    canKeepUp: true,
  },
  {
    name: 'Throttled, cost in script',
    work: 'for (let i = 0; i < 4e5; i++) sum += Math.sin(i + x);',
    throttled: true,
    canKeepUp: false,
  },
];

/** The browser's own clock and callbacks are kept before the lock can replace them. */
const pageOf = (work: string, lock: string) => `<body style="overflow: hidden">
<div id="box" style="width: 20px; height: 20px; background: red"></div>
<div id="text" style="visibility: hidden">${'<b>word</b> '.repeat(2500)}</div>
<script>
  const realNow = performance.now.bind(performance);
  const realFrame = requestAnimationFrame.bind(window);
  let x = 0, sum = 0, frames = 0, latest;
  realFrame(function count() {
    latest = { timeMs: realNow(), x, frames: ++frames };
    realFrame(count);
  });
</script>
<script>${lock}</script>
<script>
  requestAnimationFrame(function frame() {
    box.style.translate = (++x % 400) + 'px';
    ${work}
    requestAnimationFrame(frame);
  });
</script>`;

const script = await bundleForPage(join(import.meta.dirname, '../src/loop/lock/script.ts'));
const folder = temporaryFolder();
const { electron, page } = await launchElectron(
  join(import.meta.dirname, 'cap/window.cjs'),
  folder,
);
const devtools = await page.context().newCDPSession(page);

async function measure(work: string, lock: string, slowdown: number) {
  await page.goto(`data:text/html,${encodeURIComponent(pageOf(work, lock))}`);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const read = () => page.evaluate<{ timeMs: number; x: number; frames: number }>('latest');
  await sleep(WARM_UP_MS);
  const start = await read();
  await sleep(lock ? LOCKED_MS : UNLOCKED_MS);
  const end = await read();
  const seconds = (end.timeMs - start.timeMs) / 1000;
  return { fps: (end.frames - start.frames) / seconds, speed: (end.x - start.x) / seconds / 60 };
}

/** The slowdown at which the game, unlocked, draws about 30 FPS. */
async function findSlowdown(work: string): Promise<number> {
  let slowdown = 4;
  for (let round = 0; round < 2; round++) {
    slowdown = Math.max(1, (slowdown * (await measure(work, '', slowdown)).fps) / THROTTLED_FPS);
  }
  return slowdown;
}

const rows: string[][] = [];
try {
  for (const { name, work, throttled, canKeepUp } of CASES) {
    const slowdown = throttled ? await findSlowdown(work) : 1;
    const free = await measure(work, '', slowdown);
    const locked = await measure(work, script, slowdown);
    if (canKeepUp && Math.abs(locked.speed - 1) > TOLERANCE) process.exitCode = 1;
    const figures = [free, locked].flatMap(({ fps, speed }) => [fps.toFixed(1), speed.toFixed(3)]);
    rows.push([name, slowdown.toFixed(1), ...figures]);
  }
} finally {
  await electron.close();
  removeFolder(folder);
}
printTable(['Case', 'Slowdown', 'FPS', 'Speed', 'Locked FPS', 'Locked speed'], rows);
