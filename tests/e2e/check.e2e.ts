// `looplab check`, in an installed Chromium.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type * as driver from './check-driver.ts';
import {
  checkJson,
  GAMES_FOLDER,
  PAGES,
  runCheck,
  runCommand,
  SPEED_TOLERANCE,
  speedError,
} from './check-games.ts';
import { listen, nosyGame, writeGame } from './check-hostile.ts';
import { test as base } from './fixtures.ts';
import { importWithPageScripts } from './with-page-scripts.ts';

const test = base.extend<object, { checker: driver.Checker }>({
  checker: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { openChecker } = await importWithPageScripts<typeof driver>('check-driver.ts');
      const checker = await openChecker(GAMES_FOLDER);
      await use(checker);
      await checker.close();
    },
    { scope: 'worker' },
  ],
});

for (const game of PAGES) {
  test(`finds ${game.name} ${game.verdict}`, async ({ checker }) => {
    const result = await checker.check(game.name, game.actions);
    expect(result.verdict, result.summary).toBe(game.verdict);
    expect(speedError(game, result)).toBeLessThan(game.tolerance ?? SPEED_TOLERANCE);
    expect(result.findings.map(({ cause, count }) => [cause, count])).toEqual(
      game.cause ? [[game.cause, game.count ?? 1]] : [],
    );
    expect(result.errors).toEqual([]);
  });
}

test('passes a correct game with no flags', async () => {
  expect(await checkJson(join(GAMES_FOLDER, 'delta.html'))).toMatchObject({
    status: 0,
    verdict: 'independent',
  });
});

test('follows a probe on a dev server, after a click, and writes a report', async ({ folder }) => {
  const server = await listen(`<button style="width: 200px; height: 200px">Play</button><script>
    const player = { x: 0 };
    function run() { player.x += 1; requestAnimationFrame(run); }
    document.querySelector('button').onclick = run;
  </script>`);
  const report = join(folder, 'report.html');
  const args = [
    '--click',
    '50,50@200ms',
    '--probe',
    'player.x',
    '--seconds',
    '2',
    '--report',
    report,
  ];
  const { status, stdout } = await runCheck(server.url, ...args).finally(server.close);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^dependent: 1 line makes .* The probe player\.x changes 4\.00× as fast at 240 Hz/,
  );
  expect(readFileSync(report, 'utf8')).toContain('<video src="data:video/webm;base64,GkXf');
});

test('gives the same verdict and lines twice, and from saved evidence with no browser', async ({
  folder,
}) => {
  const [game, evidence] = [join(GAMES_FOLDER, 'spawner.html'), join(folder, 'evidence.json')];
  const { tookMs, ...first } = await checkJson(game, '--save-evidence', evidence);
  expect(first.lines).toMatchObject([{ code: '++frames % 45 === 0', status: 'confirmed' }]);
  expect(await checkJson(game)).toMatchObject(first);
  const { status, stdout } = await runCommand('judge', evidence, '--json');
  expect({ ...JSON.parse(stdout), status }).toEqual({ ...first, tookMs });
});

test('plays past a title screen by itself, and passes none that it was told only to watch', async ({
  folder,
}) => {
  const game = writeGame(
    folder,
    `const pen = document.querySelector('canvas').getContext('2d');
    let x;
    onkeydown = ({ code }) => { if (code === 'Enter') x ??= 0; };
    requestAnimationFrame(function frame(nowMs) {
      pen.reset();
      if (x === undefined) pen.fillText('Press Enter to start', 20 + nowMs / 50, 50);
      else pen.fillRect(x += 0.5, 50, 20, 20);
      requestAnimationFrame(frame);
    });`,
    '<canvas></canvas>',
  );
  const input = join(folder, 'input.json');
  const dependent = { status: 1, lines: [{ code: 'x += 0.5' }] };
  expect(await checkJson(game, '--save-input', input)).toMatchObject(dependent);
  expect(await checkJson(game, '--input', input)).toMatchObject({ ...dependent, explored: null });
  for (const [flags, reason] of [
    [['--no-explore'], 'Only the start screen'],
    [['--allow-network'], 'Only the start screen'],
    [['--press', 'Q@1s'], 'The input changed nothing'],
  ] as const) {
    expect(await checkJson(game, '--seconds', '2', ...flags)).toMatchObject({
      status: 3,
      summary: expect.stringContaining(reason),
    });
  }
});

test('keeps a game from other servers and other folders, and lists what it tried', async ({
  folder,
}) => {
  const other = await listen('');
  const game = nosyGame(folder, other.url);
  const fenced = await checkJson(game, '--seconds', '1');
  expect(other.connections()).toBe(0);
  expect(fenced.blocked).toEqual(
    expect.arrayContaining([`${other.url}/engine.js`, `${other.url.replace('http', 'ws')}/`]),
  );
  expect(fenced.missing).toEqual(['link.txt']);
  expect(fenced.dialogs).toEqual(['read: ']);

  const allowed = await checkJson(game, '--seconds', '1', '--allow-network').finally(other.close);
  expect(other.connections()).toBeGreaterThan(0);
  expect(allowed).toMatchObject({ blocked: [], missing: ['link.txt'] });
});

test('reports a game that reloads itself, with its dialog and its error', async ({ folder }) => {
  const game = writeGame(
    folder,
    `setTimeout(() => { alert('Game over'); location.reload(); undefinedName(); }, 50)`,
  );
  expect(await checkJson(game)).toMatchObject({
    status: 3,
    summary: expect.stringContaining('tried to reload itself'),
    dialogs: ['Game over'],
    errors: ['ReferenceError: undefinedName is not defined (index.html:1)'],
  });
});

test('checks the game that a page leads on to', async ({ folder }) => {
  const game = writeGame(folder, `location.replace('play.html')`);
  writeFileSync(join(game, 'play.html'), '<p>Press any key');
  const { notes } = await checkJson(game, '--seconds', '1');
  expect(notes).toEqual(['The page led on to /play.html, which was checked instead.']);
});

test('gives up on an endless loop', async ({ folder }) => {
  const game = writeGame(folder, 'requestAnimationFrame(() => { for (;;); })');
  expect(await checkJson(game, '--no-explore', '--timeout', '90')).toMatchObject({
    status: 3,
    summary: expect.stringContaining('endless loop'),
  });
});

test('takes a probe that names nothing for bad input', async () => {
  const { status, stderr } = await runCheck(
    join(GAMES_FOLDER, 'per-frame.html'),
    '--probe',
    'nobody.x',
    '--seconds',
    '1',
  );
  expect(status).toBe(2);
  expect(stderr).toContain('The probe "nobody.x" never gave a number: nobody is not defined.');
});
