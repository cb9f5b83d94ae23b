import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { type App, type LaunchOptions, launchApp, removeFolder, temporaryFolder } from './app.ts';
import { type ScreenName, SharedApp, startingOn } from './shared-app.ts';

interface Fixtures {
  /** An empty folder, removed after the test. */
  folder: string;
  /** The app as at its first launch, but on this screen. Its process is shared with other tests. */
  open(screen: ScreenName, kept?: Record<string, unknown>): Promise<App>;
  /** Launches an app for this test alone. Whatever is still running after the test is closed. */
  launch(options?: LaunchOptions & { screen?: ScreenName }): Promise<App>;
}

export const test = base.extend<Fixtures, { sharedApp: SharedApp }>({
  sharedApp: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const app = new SharedApp();
      await use(app);
      await app.close();
    },
    { scope: 'worker' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  folder: async ({}, use) => {
    const folder = temporaryFolder();
    await use(folder);
    removeFolder(folder);
  },
  // Naming `folder` makes it outlive the apps that use it.
  open: async ({ sharedApp, folder: _folder }, use, { file }) => {
    await use((screen, kept = {}) => sharedApp.open(file, screen, kept));
    await sharedApp.unload();
  },
  launch: async ({ sharedApp, folder: _folder }, use) => {
    await sharedApp.close();
    const apps: App[] = [];
    await use(async ({ screen = 'Live', ...options } = {}) => {
      const app = await launchApp({ settings: startingOn(screen), ...options });
      apps.push(app);
      return app;
    });
    for (const app of apps) await app.close();
  },
});

/** As `expect.poll`, which would soon wait a second between looks. */
export function expectSoon<Value>(look: () => Value | Promise<Value>) {
  return expect.poll(look, { intervals: [50] });
}

/** A screenshot of the scene below the figures that Live lays over it, which change by themselves. */
export async function scenePicture(page: Page): Promise<Buffer> {
  const { x, y, width, height } = await page.locator('.stage-view canvas').boundingBox();
  const clip = { x, y: y + height / 4, width, height: (height * 3) / 4 };
  return page.screenshot({ clip, type: 'jpeg', caret: 'initial' });
}

/** Waits until the scene has changed twice: once could be its first frame. */
export async function expectMovingScene(page: Page): Promise<void> {
  const pictures = new Set<string>();
  const look = async () => pictures.add((await scenePicture(page)).toString('base64')).size;
  await expect.poll(look, { intervals: [0] }).toBeGreaterThan(2);
}

export function currentScreen(page: Page) {
  return page.getByRole('navigation').locator('[aria-current=page]');
}

export function writeCapture(folder: string, name: string): string {
  const path = join(folder, name);
  copyFileSync('tests/formats/recording-v1.csv', path);
  return path;
}
