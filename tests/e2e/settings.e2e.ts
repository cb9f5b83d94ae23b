import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { App } from './app.ts';
import { expectMovingScene, test } from './fixtures.ts';

const isDark = ({ page }: App) =>
  page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);

const boundsOf = async ({ electron, page }: App) =>
  (await electron.browserWindow(page)).evaluate((window) => window.getBounds());

test('the theme and the place of the window survive a restart', async ({ launch, folder }) => {
  const first = await launch({ userDataDir: folder, screen: 'Your game' });
  const bounds = { x: 70, y: 60, width: 1100, height: 720 };
  const window = await first.electron.browserWindow(first.page);
  await window.evaluate((own, bounds) => own.setBounds(bounds), bounds);
  await expect.poll(() => boundsOf(first)).toEqual(bounds);
  await first.clickMenu('theme-light');
  await expect.poll(() => isDark(first)).toBe(false);
  await first.clickMenu('theme-dark');
  await first.close();

  const second = await launch({ userDataDir: folder });
  expect(await isDark(second)).toBe(true);
  expect(await boundsOf(second)).toEqual(bounds);
});

test('the page cannot be made smaller than 1024x640', async ({ launch }) => {
  const { electron, page } = await launch({ settings: { screen: { id: 'check' } } });
  await (await electron.browserWindow(page)).evaluate((window) => window.setSize(300, 300));
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([1024, 640]);
});

test('a damaged file is set aside with a message, and the app runs', async ({ launch, folder }) => {
  writeFileSync(join(folder, 'settings.json'), '{"version":1,"sec');
  const { page } = await launch({ userDataDir: folder });
  await expect(page.getByText('Your settings were damaged')).toBeVisible();
  await expectMovingScene(page);
  expect(readdirSync(folder)).toContainEqual(expect.stringMatching(/^settings\.json\.damaged-/));
});

test('a file from a newer version is left as it is', async ({ launch, folder }) => {
  const path = join(folder, 'settings.json');
  writeFileSync(path, '{"version":2}');
  const app = await launch({ userDataDir: folder });
  await expect(app.page.getByText('saved by a newer LoopLab')).toBeVisible();
  await app.clickMenu('theme-dark');
  await app.close();
  expect(readFileSync(path, 'utf8')).toBe('{"version":2}');
});

test('settings survive a kill in mid-write', async ({ launch, folder }) => {
  const saved = () => readFileSync(join(folder, 'settings.json'), 'utf8');
  const halfWritten = () => readdirSync(folder).filter((name) => name.includes('json.tmp'));
  const first = await launch({ userDataDir: folder, screen: 'Your game' });
  await first.clickMenu('theme-dark');
  await expect(async () => expect(saved()).toContain('dark')).toPass();

  // The stream is held after its first half, so the kill always comes in the middle of the file.
  await first.electron.evaluate(() => {
    const fs = process.getBuiltinModule('node:fs');
    fs.WriteStream.prototype._write = function (chunk) {
      fs.writeSync(this.fd, chunk.subarray(0, chunk.length / 2));
    };
  });
  await first.clickMenu('theme-light');
  await expect
    .poll(() =>
      halfWritten()
        .map((name) => readFileSync(join(folder, name), 'utf8'))
        .join(),
    )
    .toContain('version');
  const closed = first.electron.waitForEvent('close');
  process.kill(await first.electron.evaluate(() => process.pid), 'SIGKILL');
  await closed;

  expect(await isDark(await launch({ userDataDir: folder }))).toBe(true);
});
