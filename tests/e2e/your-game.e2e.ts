import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { sandboxArgs } from '../../scripts/electron.js';
import { GAMES_FOLDER } from './check-games.ts';
import { listen, nosyGame, writeGame } from './check-hostile.ts';
import { test } from './fixtures.ts';
import {
  button,
  expectToSuitEveryone,
  HAS_PAINTED,
  name,
  openGameWindow,
  region,
  SHIP,
  SLOW,
  shortenRuns,
  verdict,
  windowCount,
} from './your-game.ts';

test("checks a sample in one click, names the wrong planet's line, and saves a report", async ({
  open,
  folder,
}) => {
  const app = await open('Your game');
  const { page } = app;
  await page.getByRole('button', { name: 'Orbits' }).click();
  await expect(verdict(page)).toContainText('Dependent on the refresh rate', SLOW);
  const lines = region(page, 'Lines');
  await expect(lines.getByRole('heading')).toHaveText('1 line to fix');
  await expect(lines.locator('summary')).toContainText(/Confirmed.*index\.html:35/);
  await expect(lines.locator('mark')).toHaveText('redPlanet.angle += 0.011');
  await button(page, 'Copy').click();
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^redPlanet\.angle \+= .*\bdt\b/);
  await expect(region(page, 'Once repaired')).toContainText('Once repaired: independent');
  await expect(region(page, 'What was covered')).toContainText(/Moving things\s*4\b/);

  const findings = region(page, 'What changes');
  await expect(findings).toContainText(/circle #ff5544.*4\.00×/);
  await findings.getByRole('button', { name: 'index.html:35' }).click();
  await expect(lines.locator('summary')).toBeFocused();
  await findings.getByRole('button', { name: /circle #ff5544/ }).click();
  await expect(region(page, 'Replay').getByRole('img', { name: /^A ring/ })).toHaveCount(2, SLOW);

  const path = join(folder, 'report.html');
  await app.stubSaveDialog(path);
  await button(page, 'Save report').click();
  await expect(page.getByText('Saved report.html.')).toBeVisible();
  expect(readFileSync(path, 'utf8')).toContain('<video src="data:video/webm;base64,');
  expect(readFileSync(path, 'utf8')).toMatch(/1 line to fix.*index\.html:35.*circle #ff5544/s);
  expect(await windowCount(app)).toBe(1);
  expect(app.errors).toEqual([]);
});

test('plays the patched game at its 60 Hz speed, and writes the patch only when asked', async ({
  open,
  folder,
}) => {
  const app = await open('Your game');
  const { page } = app;
  const path = writeGame(folder, `${SHIP} requestAnimationFrame(frame);`, '<canvas></canvas>');
  const source = readFileSync(join(path, 'index.html'), 'utf8');
  await name(app, path);
  await page.getByLabel('Find input by itself').uncheck();
  await button(page, 'Check game').click();
  await expect(region(page, 'Once repaired')).toContainText('independent', SLOW);
  await expect(region(page, 'Input that the check found')).toBeHidden();
  await expect(region(page, 'Lines')).toContainText('// <img src=x> is only a comment');

  const pixelsPerSecond = async (buttonName: string) => {
    const game = await openGameWindow(app, buttonName);
    await expect.poll(() => game.evaluate('globalThis.trail?.length'), SLOW).toBeGreaterThan(60);
    const speed = await game.evaluate(
      '(1000 * (trail[60].x - trail[10].x)) / (trail[60].nowMs - trail[10].nowMs)',
    );
    await button(page, 'Stop').click();
    await expect(button(page, 'Stop')).toBeHidden();
    return speed;
  };
  expect(await pixelsPerSecond('Play original')).toBeCloseTo(144, 0);
  expect(await pixelsPerSecond('Play repaired')).toBeCloseTo(60, 0);
  const written = () => readFileSync(join(path, 'index.html'), 'utf8');
  expect(written()).toBe(source);

  const panel = region(page, 'Once repaired');
  await expect(panel).toContainText('ship.x += frameClock.');
  await panel.getByText('Engine', { exact: true }).click();
  await expect(panel).toContainText('Not by engine.');
  await panel.getByText('Lock', { exact: true }).click();
  await expect(panel).toContainText('lock-frames.js', SLOW);
  await button(page, 'Apply patch').click();
  await expect(region(page, 'Applied patch')).toContainText('index.html and lock-frames.js');
  expect(written()).toContain('<script src="lock-frames.js">');
  await button(page, 'Undo patch').click();
  await expect(region(page, 'Applied patch')).toBeHidden();
  expect([written(), existsSync(join(path, 'lock-frames.js'))]).toEqual([source, false]);
});

test('shows the input that it found, to save or edit, and suits a small window', async ({
  open,
  folder,
}) => {
  const script = `${SHIP} onkeydown = ({ code }) => {
    if (code !== 'Enter') return;
    onkeydown = null;
    requestAnimationFrame(frame);
  };`;
  const app = await open('Your game');
  const { page } = app;
  await name(app, writeGame(folder, script, '<canvas></canvas>'));
  await button(page, 'Check game').click();
  await expect(verdict(page)).toContainText('Dependent on the refresh rate', SLOW);
  const found = region(page, 'Input that the check found');
  await expect(found).toContainText('Enter@');

  await expectToSuitEveryone(app);

  const path = join(folder, 'input.json');
  await app.stubSaveDialog(path);
  await found.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved input.json.')).toBeVisible();
  expect(JSON.parse(readFileSync(path, 'utf8')).events).toContainEqual(
    expect.objectContaining({ type: 'keydown', key: 'Enter' }),
  );

  await found.getByRole('button', { name: 'Edit' }).click();
  const typed = page.getByLabel('Keys and clicks');
  await expect(typed).toBeFocused();
  await expect(typed).toHaveValue(/Enter@/);
  await typed.fill('Space@1s');
  await button(page, 'Check game').click();
  await expect(verdict(page)).toContainText('Inconclusive', SLOW);
});

test('explores with the network open only when asked to', async ({ open }) => {
  const app = await open('Your game');
  const explore = app.page.getByLabel('Find input by itself');
  await name(app, 'sample:bricks');
  await explore.uncheck();
  await explore.check();
  await app.page.getByLabel('Allow the network').check();
  await expect(explore).not.toBeChecked();
  await explore.check();
  await expect(explore).toBeChecked();
});

test('offers the folder that a page needs, and reads it only once allowed', async ({
  open,
  folder,
}) => {
  writeFileSync(join(folder, 'ship.js'), `${SHIP} requestAnimationFrame(frame);`);
  const app = await open('Your game');
  const { page } = app;
  await name(app, writeGame(folder, '', '<canvas></canvas><script src="../ship.js"></script>'));
  await page.getByLabel('Find input by itself').uncheck();
  await shortenRuns(page);
  await button(page, 'Check game').click();
  await expect(verdict(page)).toContainText('Inconclusive', SLOW);
  const offer = region(page, "Files outside the game's folder");
  await expect(offer.locator('code')).toHaveText(realpathSync(folder));

  await button(page, 'Allow that folder').click();
  await expect(region(page, 'Lines')).toContainText('ship.js:', SLOW);
  await expect(offer).toBeHidden();
  await button(page, 'Keep the game to its own folder').click();
  await button(page, 'Check game').click();
  await expect(offer).toBeVisible(SLOW);
});

test('replays input that was recorded by playing, and says where it had to end', async ({
  open,
  folder,
}) => {
  const app = await open('Your game');
  const { page } = app;
  await name(app, join(GAMES_FOLDER, 'start-screen.html'));
  const game = await openGameWindow(app, 'Record');
  // Like a player, wait to see the game: Chromium drops input until then.
  await expect.poll(() => game.evaluate(HAS_PAINTED)).toBe(1);
  await game.keyboard.press('Space');
  // A round trip through the page, so that it has reported both events.
  await game.evaluate('0');
  await game.evaluate('setTimeout(() => location.reload())');
  await expect(page.getByText('The recording ended because the game loaded a new')).toBeVisible();
  await expect(button(page, 'Stop')).toBeHidden();
  await button(page, 'Remove the recording').click();
  await expect(page.getByText('Recorded 2 events')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(page.getByText('Recorded 2 events')).toBeVisible();

  const path = join(folder, 'input.json');
  await app.stubSaveDialog(path);
  await button(page, 'Save').click();
  await expect(page.getByText('Saved input.json.')).toBeVisible();
  expect(JSON.parse(readFileSync(path, 'utf8')).events[0]).toMatchObject({
    type: 'keydown',
    key: 'Space',
  });

  await shortenRuns(page);
  await button(page, 'Check game').click();
  await expect(verdict(page)).toContainText('Dependent on the refresh rate', SLOW);
});

test('a key pressed before the first paint reaches the game at every rate', async ({ open }) => {
  const app = await open('Your game');
  await name(app, join(GAMES_FOLDER, 'start-screen.html'));
  await app.page.getByLabel('Keys and clicks').fill('Space@0ms-1ms');
  await shortenRuns(app.page);
  await button(app.page, 'Check game').click();
  await expect(verdict(app.page)).toContainText(/Dependent.*4\.00× as fast at 240 Hz/, SLOW);
});

test("plays a game with a virtual PC's stalls", async ({ open, folder }) => {
  const script = `var gaps = []; let last;
    requestAnimationFrame(function tick(now) { if (last) gaps.push(now - last); last = now; requestAnimationFrame(tick); });`;
  const app = await open('Your game');
  await name(app, writeGame(folder, script));
  await app.page.getByRole('heading', { name: 'Play as' }).click();
  await app.page.getByLabel('PC', { exact: true }).selectOption('virus-scan');
  const game = await openGameWindow(app, 'Play as this PC');
  await expect.poll(() => game.evaluate('Math.max(...gaps)'), SLOW).toBeGreaterThan(50);
  await (await app.electron.browserWindow(game)).evaluate((window) => window.close());
  await expect(button(app.page, 'Stop')).toBeHidden();
});

test('fences in a game that is opened with the app', async ({ launch, folder }) => {
  const other = await listen('');
  const { page } = await launch({ args: [nosyGame(folder, other.url)] });
  if (sandboxArgs().length > 0) {
    await expect(page.getByText('the game runs only once you press Check game')).toBeVisible();
    await expect(page.getByText('run only games that you trust')).toBeVisible();
    await expect(button(page, 'Cancel')).toBeHidden();
    await button(page, 'Check game').click();
  }
  await expect(verdict(page)).toContainText('Inconclusive', SLOW);
  other.close();
  expect(other.connections()).toBe(0);
  await expect(
    page.getByRole('listitem').filter({ hasText: `${other.url}/engine.js` }),
  ).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'read:' })).toHaveText('read:');
});

test('cancels a game that hangs, and lives on to explain the next mistake', async ({
  launch,
  folder,
}) => {
  const beacon = await listen('<script>fetch("/hanging"); for (;;);</script>');
  const app = await launch({ screen: 'Your game' });
  const { page, electron } = app;
  const pages = () =>
    electron.evaluate(({ app }) => app.getAppMetrics().filter(({ type }) => type === 'Tab').length);
  await name(app, beacon.url);
  await button(page, 'Check game').click();
  await expect.poll(() => beacon.paths).toContain('/hanging');
  await button(page, 'Cancel').click();
  await expect(button(page, 'Cancel')).toBeHidden();
  await expect.poll(pages).toBe(1);
  beacon.close();

  await app.stubOpenDialog(folder);
  await button(page, 'Folder').click();
  await expect(page.getByLabel('Path or address')).toHaveValue(folder);
  await button(page, 'Check game').click();
  await expect(page.getByRole('alert')).toContainText('has no index.html');
});
