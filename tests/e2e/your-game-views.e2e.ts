import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { writeGame } from './check-hostile.ts';
import { test } from './fixtures.ts';
import {
  button,
  expectToSuitEveryone,
  openGameWindow,
  region,
  SHIP,
  SLOW,
  windowCount,
} from './your-game.ts';

/** So fast that only its screen has a say, whatever machine the test runs on. */
const fastPc = (name: string, refreshHz: number) => ({ name, processorScore: 100_000, refreshHz });
const GAME = `${SHIP}
  requestAnimationFrame(frame);
  requestAnimationFrame(function think() {
    let sum = 0;
    for (let step = 0; step < 30000; step++) sum += Math.sin(step);
    window.thought = sum;
    requestAnimationFrame(think);
  });`;

test('a per-frame game is slow on a 30 Hz PC and under a cap, and one report has both', async ({
  launch,
  folder,
}) => {
  const write = (path: string, json: object) =>
    writeFileSync(join(folder, path), JSON.stringify(json));
  writeGame(folder, GAME, '<canvas></canvas>');
  mkdirSync(join(folder, 'app'));
  write('app/settings.json', { version: 1, sections: { pcs: { 'own-1': fastPc('Old TV', 30) } } });
  write('desk.json', { format: 'looplab-machine', version: 2, ...fastPc('Desk', 60) });
  write('looplab.json', {
    format: 'looplab-project',
    version: 1,
    game: 'game',
    scenarios: [{ name: 'idle', seconds: 2 }],
    machines: ['desk.json'],
    budgets: { minFps: 45 },
    caps: [30],
  });
  const app = await launch({
    args: [join(folder, 'looplab.json')],
    userDataDir: join(folder, 'app'),
  });
  const { page } = app;
  await app.resize(1024, 640);

  await page.getByRole('radio', { name: 'PCs' }).check();
  await page.getByLabel('PCs to try').click();
  await page.getByLabel('Old TV').check();
  await page.keyboard.press('Escape');
  await button(page, 'Profile game').click();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Press Profile game to run game.')).toBeVisible();
  await button(page, 'Profile game').click();
  const row = (name: string) => region(page, 'On each PC').getByRole('row', { name }).first();
  await expect(row('Old TV')).toContainText(/0\.50×.*Slow motion.*Over budget/, SLOW);
  await expect(row('Desk')).toContainText(/1\.00×/);
  await expect(region(page, 'On Old TV')).toContainText('minFps is 45');
  await expect(region(page, 'Where the time goes')).toContainText(/think index\.html:\d+/);
  await expectToSuitEveryone(app);

  const game = await openGameWindow(app, 'Play as Old TV');
  await expect.poll(() => game.evaluate('globalThis.trail?.length'), SLOW).toBeGreaterThan(10);
  const gaps = 'trail.slice(3).map(({ nowMs }, at) => nowMs - trail[at + 2].nowMs)';
  expect(await game.evaluate(`Math.min(...${gaps})`)).toBeCloseTo(1000 / 30, 0);
  await button(page, 'Stop').click();

  await page.getByRole('radio', { name: 'Battery' }).check();
  await page.getByLabel('Rounds').fill('2');
  await button(page, 'Measure savings').click();
  await expect(region(page, 'Advice')).toContainText('slow motion', SLOW);
  await expect(page.getByRole('row', { name: '30 FPS cap' })).toContainText(/0\.(4[89]|5[0-2])×/);
  await expect(region(page, 'Lines')).toContainText('ship.x += 1');
  await expectToSuitEveryone(app);

  await page.getByLabel('Caps').fill('40');
  await app.stubSaveDialog(join(folder, 'report.html'));
  await button(page, 'Save report').click();
  await expect(page.getByText('Saved report.html.')).toBeVisible();
  const chapters = readFileSync(join(folder, 'report.html'), 'utf8').split('<article>').slice(1);
  expect(chapters).toEqual([
    expect.stringMatching(/Timing.*This was not run/),
    expect.stringMatching(/PCs.*Old TV.*Slow motion, Over budget/s),
    expect.stringMatching(/Battery.*Out of date.*the options changed.*slow motion/s),
  ]);
  expect(chapters[1]).not.toContain('Out of date');
  expect(await windowCount(app)).toBe(1);
  expect(app.errors).toEqual([]);
});
