import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { linkFileIfAllowed, linkFolder } from '../../tests/links.ts';
import { scratchFolder } from '../../tests/scratch.ts';
import { findGame } from './game.ts';
import { hostGame } from './host.ts';

function project() {
  const parent = scratchFolder();
  const folder = join(parent, 'dist');
  mkdirSync(folder);
  writeFileSync(join(parent, 'private.txt'), 'private');
  writeFileSync(join(folder, 'index.html'), 'game');
  writeFileSync(join(folder, 'level #1.js'), 'level');
  linkFileIfAllowed(join(parent, 'private.txt'), join(folder, 'link.html'));
  linkFolder(parent, join(folder, 'up'));
  return { parent, folder };
}

/** Sends the path as it is written, which `fetch` would tidy up. */
async function serve(target, root?) {
  const { url, close } = await hostGame(await findGame(target, root), false);
  onTestFinished(close);
  return (path, headers = {}) =>
    new Promise((resolve) => {
      get(url, { path, headers }, async (response) => {
        const text = (await response.toArray()).join('');
        resolve(
          response.statusCode === 200
            ? `${response.headers['content-type']} ${text}`
            : response.statusCode,
        );
      }).on('error', () => resolve('refused'));
    });
}

test('serves the files of a game with their types', async () => {
  const request = await serve(project().folder);
  expect(await request('/')).toBe('text/html; charset=utf-8 game');
  expect(await request('/level%20%231.js?v=2')).toBe('text/javascript level');
});

test('serves nothing outside the folder, by any path or link', async () => {
  const request = await serve(project().folder);
  for (const path of [
    '/../private.txt',
    '/%2e%2e%2fprivate.txt',
    '/link.html',
    '/up/private.txt',
    '/%00',
  ]) {
    expect(await request(path), path).toBe(404);
  }
  expect(await request('/%')).toBe('refused');
  expect(await request('/', { host: 'other.example' })).toBe(404);
});

test('a root widens the folder', async () => {
  const { parent, folder } = project();
  const request = await serve(folder, parent);
  expect(await request('/private.txt')).toBe('text/plain private');
});

test('says what is wrong with something that is not a game', async () => {
  const { parent, folder } = project();
  await expect(findGame(parent)).rejects.toThrow(`has no index.html. Did you mean ${folder}?`);
  await expect(findGame(join(parent, 'nothing'))).rejects.toThrow('no such file or folder');
  await expect(findGame(join(parent, 'private.txt'))).rejects.toThrow('is not a game');
  await expect(findGame(join(folder, 'link.html'))).rejects.toThrow('once links are followed');
  await expect(findGame('https://games.example/')).rejects.toThrow('is not on this computer');
  expect(await findGame('localhost:5173')).toEqual({ url: 'http://localhost:5173/' });
});
