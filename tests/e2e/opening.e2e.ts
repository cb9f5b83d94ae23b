import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, type Page } from '@playwright/test';
import { electronPath } from '../../scripts/electron.js';
import { MAX_FILE_BYTES } from '../../src/bridge/files.ts';
import { type App, appArgs } from './app.ts';
import { currentScreen, test, writeCapture } from './fixtures.ts';

async function expectOpened(page: Page, screen: string, name: string) {
  await expect(currentScreen(page)).toHaveText(screen);
  await expect(page.getByRole('main')).toContainText(name);
}

/** A drag from outside the window, with real files, as the system would deliver it. */
async function drop(page: Page, ...files: string[]) {
  await expect(currentScreen(page)).toBeVisible();
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
}

function recentFiles({ electron }: App) {
  return electron.evaluate(({ Menu }) => {
    const { items } = Menu.getApplicationMenu().getMenuItemById('recent').submenu;
    return items.filter(({ id }) => id?.startsWith('recent-')).map(({ label }) => label);
  });
}

test('a capture named on the command line opens in Compare', async ({ launch, folder }) => {
  const { page } = await launch({ args: [writeCapture(folder, 'größe 100%.csv')] });
  await expectOpened(page, 'Compare', 'größe 100%');
});

test('a second launch hands its file to the first, and ends', async ({ launch, folder }) => {
  const { page, userDataDir } = await launch({ screen: 'Your game' });
  writeCapture(folder, 'second.csv');
  await promisify(execFile)(electronPath(), [...appArgs(userDataDir), 'second.csv'], {
    cwd: folder,
  });
  await expectOpened(page, 'Compare', 'second');
});

test('a dropped capture opens in Compare, and a dropped folder in Your game', async ({
  launch,
  folder,
}) => {
  const { page } = await launch({ screen: 'Your game' });
  await drop(page, writeCapture(folder, 'dropped.csv'));
  await expectOpened(page, 'Compare', 'dropped');

  mkdirSync(join(folder, 'pong'));
  writeFileSync(join(folder, 'pong/index.html'), '<!doctype html><title>Pong</title>');
  await drop(page, join(folder, 'pong'));
  await expectOpened(page, 'Your game', 'pong');
});

test('recent files last across runs, and one that is gone leaves the list', async ({
  launch,
  folder,
}) => {
  const [kept, gone] = ['kept.csv', 'gone.csv'].map((name) => writeCapture(folder, name));
  const first = await launch({ userDataDir: folder, screen: 'Your game' });
  await first.stubOpenDialog(kept, gone);
  await first.clickMenu('open');
  await expect.poll(() => recentFiles(first)).toEqual([gone, kept]);
  await first.close();

  rmSync(gone);
  const second = await launch({ userDataDir: folder });
  await second.clickMenu('recent-0');
  await expect(
    second.page.getByText(`Could not open ${gone}: there is no such file or folder.`),
  ).toBeVisible();
  await expect.poll(() => recentFiles(second)).toEqual([kept]);
  await second.clickMenu('recent-0');
  await expectOpened(second.page, 'Compare', 'kept');
});

test('a file past the limit is refused by its size', async ({ launch, folder }) => {
  const path = writeCapture(folder, 'huge.csv');
  truncateSync(path, MAX_FILE_BYTES + 1);
  const { page } = await launch({ args: [path] });
  await expect(
    page.getByText('huge.csv: the file is larger than the limit of 1 GB.'),
  ).toBeVisible();
});

test('saving writes where the user says, or explains why it cannot', async ({ open, folder }) => {
  const app = await open('Your game');
  const save = () => app.page.evaluate(() => looplab.call('files.save', { name: 'a', data: 'né' }));
  await app.stubSaveDialog(join(folder, 'out.csv'));
  expect(await save()).toEqual({ ok: true, value: 'out.csv' });
  expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toBe('né');

  await app.stubSaveDialog(folder);
  expect(await save()).toMatchObject({
    message: `Could not save ${folder}: this is a folder, not a file.`,
  });
});
