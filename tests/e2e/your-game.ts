// What the tests of the Your game screen share.
import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible, expectKeyboardReach } from './access.ts';
import type { App } from './app.ts';
import { enter } from './live-screen.ts';
import { showScreen } from './show-screen.ts';

export const SLOW = { timeout: 120_000 };
export const HAS_PAINTED = 'performance.getEntriesByName("first-contentful-paint").length';
/** A ship that moves one pixel in each `frame`, and keeps a `trail` of where it was. */
export const SHIP = `var trail = [];
  const ship = { x: 0 };
  const pen = document.querySelector('canvas').getContext('2d');
  function frame(nowMs) {
    ship.x += 1; // <img src=x> is only a comment
    trail.push({ nowMs, x: ship.x });
    pen.clearRect(0, 0, 300, 150);
    pen.fillRect(ship.x % 280, 60, 20, 20);
    requestAnimationFrame(frame);
  }`;

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const verdict = (page: Page) => region(page, 'Verdict');
/** A new result is filmed at once, in hidden windows. */
export const filmed = (page: Page) =>
  expect(page.locator('.replay[aria-busy=true]')).toHaveCount(0, SLOW);

export async function windowCount({ electron, page }: App) {
  await filmed(page);
  return electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length);
}

export async function name(app: App, target: string) {
  await showScreen(app.page, 'Your game');
  await app.page.getByLabel('Path or address').fill(target);
}

/** For a game whose fault shows at once. A check's cost grows with the game time of its runs. */
export async function shortenRuns(page: Page) {
  await page.getByRole('heading', { name: 'What to follow' }).click();
  await enter(page, 'Game time', 2);
}

export async function openGameWindow({ electron, page }: App, buttonName: string) {
  await filmed(page);
  const [game] = await Promise.all([
    electron.waitForEvent('window'),
    button(page, buttonName).click(),
  ]);
  await game.waitForURL(/^http:/);
  return game;
}

/** As the screen is now, in a window of 1024x640. */
export async function expectToSuitEveryone(app: App) {
  const { page } = app;
  await expectAccessible(app);
  await expectKeyboardReach(page);
  const overflow = page.locator('.workspace').evaluate((box) => box.scrollWidth - box.clientWidth);
  expect(await overflow).toBe(0);
}
