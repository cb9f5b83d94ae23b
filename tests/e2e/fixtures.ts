import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { type App, type LaunchOptions, launchApp, removeFolder, temporaryFolder } from './app.ts';

interface Fixtures {
  /** An empty folder, removed after the test. */
  folder: string;
  /** Launches the app. Whatever is still running after the test is closed. */
  launch(options?: LaunchOptions): Promise<App>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = temporaryFolder();
    await use(folder);
    removeFolder(folder);
  },
  // Naming `folder` makes it outlive the apps that use it.
  launch: async ({ folder: _folder }, use) => {
    const apps: App[] = [];
    await use(async (options) => {
      const app = await launchApp(options);
      apps.push(app);
      return app;
    });
    for (const app of apps) await app.close();
  },
});

/** A screenshot of the scene alone: the figures that Live lays over it change by themselves. */
export async function scenePicture(page: Page): Promise<Buffer> {
  const scene = page.locator('.stage-view canvas');
  const showOverlay = (visibility: string) =>
    page.locator('.live-overlay').evaluateAll((overlays, value) => {
      for (const { style } of overlays) style.visibility = value;
    }, visibility);
  await scene.waitFor();
  await showOverlay('hidden');
  const picture = await scene.screenshot();
  await showOverlay('');
  return picture;
}

/** Waits until the scene has changed twice: once could be its first frame. */
export async function expectMovingScene(page: Page): Promise<void> {
  const pictures = new Set<string>();
  const look = async () => pictures.add((await scenePicture(page)).toString('base64')).size;
  await expect.poll(look).toBeGreaterThan(2);
}

export function currentScreen(page: Page) {
  return page.getByRole('navigation').locator('[aria-current=page]');
}

export function writeCapture(folder: string, name: string): string {
  const path = join(folder, name);
  copyFileSync('tests/formats/recording-v1.csv', path);
  return path;
}
