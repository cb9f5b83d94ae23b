// `looplab profile` in a real Chromium. These games wait on the clock for their work, which takes the
// same time on any computer, or do so little that none is too slow for them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findBrowser } from '../../src/cli/game/find-browser.ts';
import { runCommand } from './check-games.ts';
import { test } from './fixtures.ts';

const THINK =
  'function think(ms) { for (const endMs = performance.now() + ms; performance.now() < endMs; ); }';
const PAGE = `<canvas></canvas><script>
const pen = document.querySelector('canvas').getContext('2d');
${THINK}
function draw(x) { pen.clearRect(0, 0, 300, 150); pen.fillRect(x % 280, 60, 20, 20); }
let x = 0, last;
requestAnimationFrame(function frame(now) {
  const elapsed = now - (last ?? now);
  last = now;
  STEP;
  draw(x);
  requestAnimationFrame(frame);
});
</script>`;

async function profile(folder: string, step: string, ...args: string[]) {
  const path = join(folder, 'game.html');
  writeFileSync(path, PAGE.replace('STEP', step));
  const run = await runCommand('profile', path, '--json', ...args);
  const rows = JSON.parse(run.stdout);
  const ids = rows.map((row) => row.diagnoses.map(({ id }) => id));
  return { ...run, rows, ids };
}

const BRIEF = ['--no-explore', '--seconds', '1.5'];

test('with no flags, a per-frame game goes with the screen of each preset', async ({ folder }) => {
  const { rows, ids, status } = await profile(folder, 'x += 0.5');
  expect(rows.length).toBeGreaterThan(10);
  const at = rows.findIndex(({ machine }) => machine === 'high-end');
  expect(rows[at].gameSpeed / rows[at].fps).toBeCloseTo(1 / 60, 3);
  expect(ids[at]).toContain('too-fast');
  expect(status).toBe(0);
});

test('a per-frame game is in slow motion on a slow PC, and fails its budget', async ({
  folder,
}) => {
  const report = join(folder, 'report.html');
  const { rows, ids, status, stderr } = await profile(
    folder,
    'think(20); x += 2',
    ...[...BRIEF, '--slowdown', '1', '--min-speed', '0.9', '--report', report],
  );
  expect(rows).toMatchObject([{ machine: 'this-computer', slowdown: 1 }]);
  const [{ fps, gameSpeed, functions }] = rows;
  expect(fps).toBeLessThan(50.1);
  expect(gameSpeed).toBeCloseTo(fps / 60, 1);
  expect(ids[0]).toEqual(expect.arrayContaining(['slow-motion', 'low-frame-rate']));
  expect(functions[0]).toMatchObject({ name: 'think', file: 'game.html', line: 3 });
  expect(stderr).toMatch(/not the GPU[\s\S]*this-computer: --min-speed 0.9 failed/);
  expect(status).toBe(1);
  expect(readFileSync(report, 'utf8')).toContain('Slow motion');
});

test('a timed game keeps its speed under a cap, and through very long frames', async ({
  folder,
}) => {
  const capture = join(folder, 'frames.txt');
  writeFileSync(capture, `frame_time_ms\n${'400\n'.repeat(200)}`);
  const pcs = ['--machine', 'high-end', '--machine', capture];
  const { rows, ids } = await profile(folder, 'x += 0.04 * elapsed', ...pcs, '--max-fps', '30');
  expect(rows).toMatchObject([
    { fps: expect.closeTo(30, 0), gameSpeed: expect.closeTo(1, 1) },
    { fps: expect.closeTo(2.5, 1), gameSpeed: expect.closeTo(1, 1), slowdown: null },
  ]);
  expect(ids.flat().join()).not.toMatch(/too-fast|slow-motion/);
});

test('exploring adds nothing to what scripts cost, and the GPU may draw', async ({ folder }) => {
  const step = `onkeydown = () => { x += 50; };
    const far = (a, b) => (a - b) * (a - b) > 400;
    let count = 0;
    for (let a = 0; a < 600; a++) for (let b = 0; b < 600; b++) if (far(a, b)) count++;
    x += Math.sign(count)`;
  const browser = join(folder, 'browser');
  const launcher = `#!/bin/sh\necho "$@" > "$0.args"\nexec "${findBrowser(undefined)}" "$@"\n`;
  writeFileSync(browser, launcher, { mode: 0o755 });
  const flags = ['--slowdown', '0.1', '--seconds', '2'];
  const explored = await profile(folder, step, ...flags);
  const plain = await profile(folder, step, ...flags, '--no-explore', '--browser', browser);
  // Both are processor time. Code with coverage counters takes three times as much.
  expect(explored.rows[0].here.scriptMs).toBeLessThan(2 * plain.rows[0].here.scriptMs);
  expect(readFileSync(`${browser}.args`, 'utf8')).toContain('--enable-gpu');
});

test('no budget holds for a game that was not played', async ({ folder }) => {
  const flags = ['--press', 'Space@0.6s', '--seconds', '1.5', '--slowdown', '1', '--min-fps', '1'];
  const { stderr, status } = await profile(folder, 'onkeydown = () => {}; x += 1', ...flags);
  expect(stderr).toMatch(/budgets cannot be judged.*not played/);
  expect(status).toBe(3);
});

test('a game that waits for its worker is as slow as the worker', async ({ folder }) => {
  const path = join(folder, 'worker.html');
  const worker = `onmessage = ({ data }) => { ${THINK} think(350); postMessage(data); }`;
  writeFileSync(
    path,
    `<canvas></canvas><script>
    const pen = document.querySelector('canvas').getContext('2d');
    const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(worker)}])));
    worker.onmessage = ({ data }) => {
      pen.clearRect(0, 0, 300, 150);
      pen.fillRect(data / 20, 60, 20, 20);
      requestAnimationFrame((now) => worker.postMessage(now));
    };
    worker.postMessage(0);
    </script>`,
  );
  const run = await runCommand(
    'profile',
    path,
    '--seconds',
    '2',
    '--slowdown',
    '1',
    '--min-fps',
    '30',
  );
  expect(run.stderr).toMatch(/--min-fps 30 failed: fps is [0-3]\b/);
  expect(run.status).toBe(1);
});
