// `looplab savings`, in an installed Chromium. What real time gives is for `npm run bench:savings`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT } from '../../scripts/run.js';
import { GAMES_FOLDER, runCommand } from './check-games.ts';
import { test } from './fixtures.ts';

const LOCK_SCRIPT = join(ROOT, 'dist/lock-frames.js');
/** Only the rounds are shorter than usual, since they take real time. */
const QUICK = ['--rounds', '2', '--seconds', '2'];
const near = (speed: number) => expect.closeTo(speed, 1);
const boxAt = (place: string) => `<canvas></canvas><script>
const pen = document.querySelector('canvas').getContext('2d');
let x = 0;
requestAnimationFrame(function frame(now) {
  pen.clearRect(0, 0, 300, 150);
  pen.fillRect(${place}, 60, 20, 20);
  requestAnimationFrame(frame);
});
</script>`;

test('a per-frame game is in slow motion under a cap, and a timed one is not', async ({
  folder,
}) => {
  const report = join(folder, 'savings.html');
  const project = join(folder, 'looplab.json');
  writeFileSync(join(folder, 'timed.html'), boxAt('now / 25'));
  const fields = { format: 'looplab-project', version: 1, game: 'timed.html', caps: [45] };
  writeFileSync(project, JSON.stringify(fields));
  const [perFrame, timed, usual] = await Promise.all([
    runCommand(
      'savings',
      join(GAMES_FOLDER, 'per-frame.html'),
      '--cap',
      '30',
      ...QUICK,
      '--report',
      report,
    ),
    runCommand('savings', project, ...QUICK, '--json'),
    runCommand('savings', join(folder, 'timed.html')),
  ]);

  expect(perFrame.stdout).toMatch(/30 FPS cap.* 0\.(49|5[0-2])× /);
  expect(perFrame.stdout).toMatch(/slow motion[\s\S]*per-frame\.html:10 {2}body\.x \+= body\.vx/);
  expect(perFrame.stdout).not.toContain('capFrames');
  expect(readFileSync(report, 'utf8')).toMatch(
    /slow motion[\s\S]*per-frame\.html:10[\s\S]*0\.(49|5[0-2])×/,
  );

  const rows = JSON.parse(timed.stdout);
  expect(rows).toMatchObject([
    { setting: 'uncapped', gameSpeed: 1 },
    { setting: 45, gameSpeed: near(1) },
  ]);
  expect(rows[1].fps).toBeLessThan(48);
  for (const row of rows) expect(Math.min(row.fps, row.cpuPercent)).toBeGreaterThan(0);
  expect(timed.stderr).not.toContain('slow motion');
  expect(usual.stdout).toMatch(/45 FPS cap[\s\S]*40 FPS cap[\s\S]*30 FPS cap.* (0\.9\d|1\.0\d)× /);
  expect([perFrame.status, timed.status, usual.status]).toEqual([0, 0, 0]);
});

test('with a page under lockFrames, it says that a cap spares none of its work', async ({
  folder,
}) => {
  const lock = `<script>${readFileSync(LOCK_SCRIPT, 'utf8')}</script>`;
  writeFileSync(join(folder, 'locked.html'), lock + boxAt('(x += 0.5)'));
  const run = await runCommand('savings', join(folder, 'locked.html'), '--cap', '60', ...QUICK);
  expect(run.stdout).toMatch(/No cap was seen[\s\S]*lockFrames\(60\).*can save nothing/);
});

test('refuses a cap that is none, and more caps than it measures', async () => {
  const game = join(GAMES_FOLDER, 'delta.html');
  const many = Array.from({ length: 13 }, (_, index) => ['--cap', `${20 + index}`]).flat();
  expect(await runCommand('savings', game, '--cap', '0')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--cap.*from 1 to 1000/),
  });
  expect(await runCommand('savings', game, ...many)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('at most 12'),
  });
});
