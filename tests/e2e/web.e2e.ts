import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium, expect, type Page } from '@playwright/test';
import { findBrowser } from '../../src/cli/game/find-browser.ts';
import { replay } from '../support/replay.ts';
import { currentScreen, expectMovingScene, test } from './fixtures.ts';
import { choose, enter } from './live-screen.ts';
import { showScreen } from './show-screen.ts';

/** The locked clock, on the timestamps that this page really gets while it draws a scene. */
async function expectClockToKeepTime(page: Page) {
  const stamps = await page.evaluate(async () => {
    const seen: number[] = [];
    const endMs = performance.now() + 3000;
    while (seen.length < 30 || performance.now() < endMs)
      seen.push(await new Promise(requestAnimationFrame));
    return seen;
  });
  const result = replay(stamps.slice(1).map((ms, index) => ms - stamps[index]));
  expect(result.backwards).toBe(0);
  expect(result.worstLagRefreshes).toBeLessThan(1);
}

/** A second tab leaves the first one its recording and its screen, and has its own. */
async function expectTabsToKeepApart(first: Page) {
  const status = (page: Page) => page.getByRole('banner').getByRole('button', { name: /ecording/ });
  await first.getByRole('button', { name: 'Record', exact: true }).click();
  await expect(status(first)).toHaveText(/Recording 0:0[1-9]/);
  await first.getByRole('button', { name: 'Pause' }).click();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.getByRole('button', { name: 'Record', exact: true }).click();
  await second.getByRole('button', { name: 'Discard' }).click();
  await showScreen(second, 'Your game');
  await expect(currentScreen(first)).toHaveText('Live');
  await first.reload();
  await expect(status(first)).toHaveText(/Unsaved recording 0:\d[1-9]/);
  await expect(currentScreen(first)).toHaveText('Live');
  return second;
}

/** Each of two tabs adds a PC, and a reload finds both, with the lanes. */
async function expectTabsToShareWork(first: Page, second: Page) {
  await first.getByRole('button', { name: 'Pause' }).click();
  await first.getByRole('heading', { name: 'Run', exact: true }).click();
  await enter(first, 'Length', 2);
  await showScreen(second, 'Compare');
  await second.getByRole('button', { name: 'Pause' }).click();
  for (const [name, page] of Object.entries({ Netbook: first, Tower: second })) {
    await page.getByLabel('For', { exact: true }).selectOption('office');
    await page.getByRole('button', { name: 'Edit a copy' }).click();
    await page.getByRole('dialog').getByLabel('Name').fill(name);
    await page.getByRole('button', { name: 'Add this PC' }).click();
    await page.getByRole('button', { name: 'Watch all six' }).click();
    for (const tab of [first, second]) {
      await expect(tab.locator('.compare-lane').first()).toContainText(name);
    }
  }
  await second.close();
  await first.reload();
  await showScreen(first, 'Compare');
  await expect(first.getByLabel('For', { exact: true })).toContainText(/Netbook.*Tower/);
  await expect(first.locator('.compare-lane').first()).toContainText('Tower');
}

test("the locked clock keeps time on Electron's timestamps", async ({ launch }) => {
  const { page } = await launch();
  await expectMovingScene(page);
  await expectClockToKeepTime(page);
});

test('npm run web serves the same app to a browser, on loopback', async () => {
  const server = spawn(process.execPath, ['scripts/start.js', '--web'], { stdio: [0, 'pipe', 2] });
  const args = ['--enable-unsafe-swiftshader', '--disable-background-networking'];
  const browser = await chromium.launch({ executablePath: findBrowser(undefined), args });
  try {
    const [line] = await once(createInterface(server.stdout), 'line');
    const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+\//);
    const context = await browser.newContext({ viewport: { width: 1024, height: 640 } });
    const page = await context.newPage();
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(address);
    await expectMovingScene(page);
    await expectClockToKeepTime(page);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    await expect(page.getByRole('option', { name: 'main (desktop only)' })).toBeDisabled();

    await choose(page, 'async');
    await expectMovingScene(page);
    const second = await expectTabsToKeepApart(page);
    await showScreen(page, 'Compare');
    await expectMovingScene(page);
    await expectTabsToShareWork(page, second);
    for (const screen of ['Power', 'Your game']) {
      await showScreen(page, screen);
      await expect(page.getByText(/desktop app/).first()).toBeVisible();
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    server.kill();
  }
});
