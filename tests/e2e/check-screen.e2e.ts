import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import type { App } from './app.ts';
import { GAMES_FOLDER } from './check-games.ts';
import { listen, nosyGame, writeGame } from './check-hostile.ts';
import { test } from './fixtures.ts';
import { showScreen } from './show-screen.ts';

const SLOW = { timeout: 120_000 };
const HAS_PAINTED = 'performance.getEntriesByName("first-contentful-paint").length';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const verdict = (page: Page) => page.getByRole('region', { name: 'Verdict' });
const windowCount = ({ electron }: App) =>
  electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length);

async function name(app: App, target: string) {
  await showScreen(app.page, 'Check');
  await app.page.getByLabel('Path or address').fill(target);
}

async function openGameWindow({ electron, page }: App, buttonName: string) {
  const [game] = await Promise.all([
    electron.waitForEvent('window'),
    button(page, buttonName).click(),
  ]);
  await game.waitForURL(/^http:/);
  return game;
}

test('checks a sample in one click, names the wrong planet, and saves a report', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  const { page } = app;
  await showScreen(app.page, 'Check');
  await page.getByRole('button', { name: 'Orbits' }).click();
  await expect(verdict(page)).toContainText(
    /Dependent.*circle #ff5544.*4\.00× as fast at 240 Hz/,
    SLOW,
  );
  await expect(verdict(page)).toContainText('Of 4 moving things followed, 1 depends');
  await expect(page.getByText('It advances by a fixed amount on each frame.')).toBeVisible();
  const pictures = await page
    .getByAltText('The game at')
    .evaluateAll((images) => images.map((image) => image.getAttribute('src')));
  expect(new Set(pictures).size).toBe(6);

  const path = join(folder, 'report.html');
  await app.stubSaveDialog(path);
  await button(page, 'Save report').click();
  await expect(page.getByText('Saved report.html.')).toBeVisible();
  expect(readFileSync(path, 'utf8')).toContain('circle #ff5544');
  expect(await windowCount(app)).toBe(1);
  expect(app.errors).toEqual([]);
});

test('replays input that was recorded by playing', async ({ launch, folder }) => {
  const app = await launch();
  const { page } = app;
  await name(app, join(GAMES_FOLDER, 'start-screen.html'));
  const game = await openGameWindow(app, 'Record');
  // Like a player, wait to see the game: Chromium drops input until then.
  await expect.poll(() => game.evaluate(HAS_PAINTED)).toBe(1);
  await game.keyboard.press('Space');
  // A round trip through the page, so that it has reported both events.
  await game.evaluate('0');
  await button(page, 'Stop').click();
  await expect(page.getByText('Recorded 2 events')).toBeVisible();

  const path = join(folder, 'input.json');
  await app.stubSaveDialog(path);
  await button(page, 'Save').click();
  await expect(page.getByText('Saved input.json.')).toBeVisible();
  expect(JSON.parse(readFileSync(path, 'utf8')).events[0]).toMatchObject({
    type: 'keydown',
    key: 'Space',
  });

  await button(page, 'Check game').click();
  await expect(verdict(page)).toContainText('Dependent on the refresh rate', SLOW);
});

test('a key pressed before the first paint reaches the game at every rate', async ({ launch }) => {
  const app = await launch();
  await name(app, join(GAMES_FOLDER, 'start-screen.html'));
  await app.page.getByLabel('Keys and clicks').fill('Space@0ms-1ms');
  await button(app.page, 'Check game').click();
  await expect(verdict(app.page)).toContainText(/Dependent.*4\.00× as fast at 240 Hz/, SLOW);
});

test("plays a game at another refresh rate, with a virtual PC's hitches", async ({
  launch,
  folder,
}) => {
  const script = `var gaps = []; let last;
    requestAnimationFrame(function tick(now) { if (last) gaps.push(now - last); last = now; requestAnimationFrame(tick); });`;
  const app = await launch();
  await name(app, writeGame(folder, script));
  await app.page.getByLabel('Hitches').selectOption('virus-scan');
  const game = await openGameWindow(app, 'Play as 144 Hz');
  await expect.poll(() => game.evaluate('Math.max(...gaps)'), SLOW).toBeGreaterThan(20);
  expect(await game.evaluate('Math.min(...gaps)')).toBeCloseTo(1000 / 144, 3);
  await (await app.electron.browserWindow(game)).evaluate((window) => window.close());
  await expect(button(app.page, 'Stop')).toBeHidden();
});

test('fences in a game that is opened with the app', async ({ launch, folder }) => {
  const other = await listen('');
  const { page } = await launch({ args: [nosyGame(folder, other.url)] });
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
  const app = await launch();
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
  await expect(page.getByRole('alert')).toContainText('has no index.html');
});
