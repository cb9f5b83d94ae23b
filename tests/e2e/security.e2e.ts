import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

test('the page is isolated, and has only the narrow bridge', async ({ open }) => {
  const { page, electron } = await open('Your game');
  const version = await electron.evaluate(() => process.versions.electron);
  const isolationIsBroken = /^41\.([0-4]\.|5\.0$)/.test(version);

  expect(
    await page.evaluate(() => ({
      isolated: crossOriginIsolated,
      node: ['require', 'process', 'Buffer'].filter((name) => name in globalThis),
      bridge: Object.keys(looplab),
    })),
  ).toEqual({ isolated: !isolationIsBroken, node: [], bridge: ['call', 'listen', 'drop'] });
  const window = await electron.browserWindow(page);
  expect(await window.evaluate((own) => own.webContents.getLastWebPreferences())).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
});

test('the page runs no inline script, and is granted no permission', async ({ open }) => {
  const { page } = await open('Your game');
  await page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'document.title = "ran"';
    document.head.append(script);
  });
  expect(await page.title()).not.toBe('ran');
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
});

test('the scheme serves the renderer and nothing beside it', async ({ open }) => {
  const { page } = await open('Your game');
  const paths = ['index.html', '../main/index.js', '..%2fmain/index.js', '%2e%2e/main/index.js'];
  const statuses = await page.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await fetch(`/${path}`)).status)),
    paths,
  );
  expect(statuses).toEqual([200, 404, 404, 404]);
});

test('calls that are unknown, malformed or out of bounds are refused', async ({ open, folder }) => {
  const { page } = await open('Your game');
  const path = join(folder, 'never-opened.txt');
  writeFileSync(path, 'private');
  const call = (name: string, input?: unknown) =>
    page.evaluate(([name, input]) => looplab.call(name, input), [name, input] as const);
  const refused = { ok: false, message: expect.stringContaining('Refused') };

  expect(await call('settings.load')).toMatchObject({ ok: true });
  expect(await call('no.such.call')).toMatchObject(refused);
  expect(await call('settings.save', { name: 7 })).toMatchObject(refused);
  expect(await call('files.read', { path, offset: 0 })).toMatchObject(refused);
});

test('calls from another page in the window are refused', async ({ open }) => {
  const { page, electron } = await open('Your game');
  const window = await electron.browserWindow(page);
  await window.evaluate((own) => own.loadURL('data:text/html,elsewhere'));
  await page.waitForURL(/elsewhere/);
  expect(await page.evaluate(() => looplab.call('settings.load', undefined))).toMatchObject({
    ok: false,
    message: expect.stringContaining('Refused'),
  });
});

test('the page cannot fetch from, open or go to another site', async ({ launch }) => {
  const requests: unknown[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader('Access-Control-Allow-Origin', '*').end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  try {
    const { page, electron } = await launch({ screen: 'Your game' });
    await expect(page.evaluate((url) => fetch(url), site)).rejects.toThrow('Failed to fetch');
    expect(await page.evaluate((url) => window.open(url), site)).toBeNull();

    const window = await electron.browserWindow(page);
    const wasPrevented = window.evaluate(
      ({ webContents }, url) =>
        new Promise((resolve) => {
          webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
          webContents.executeJavaScript(`location.href = '${url}'`);
        }),
      site,
    );
    expect(await wasPrevented).toBe(true);
    expect(requests).toEqual([]);
  } finally {
    server.close();
  }
});
