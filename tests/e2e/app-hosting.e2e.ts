// Workers, sound and the fence, in the app's own Electron.
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { writeFiles } from '../write-files.ts';
import { listen } from './check-hostile.ts';
import { test } from './fixtures.ts';
import { nosyWorkers, page, wave } from './hosting/games.ts';
import { showScreen } from './show-screen.ts';

const SLOW = { timeout: 120_000 };

test('the app judges a game in a worker, and fences its workers in', async ({ launch, folder }) => {
  const other = await listen('');
  const { page } = await launch();
  await showScreen(page, 'Your game');
  const game = writeFiles(join(folder, 'game'), nosyWorkers(other.url));
  await page.getByLabel('Path or address').fill(game);
  await page.getByLabel('Find input by itself').uncheck();
  await page.getByRole('heading', { name: 'What to follow' }).click();
  await page.getByLabel('Game time').fill('1');
  await page.getByRole('button', { name: 'Check game' }).click();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('Dependent', SLOW);
  other.close();
  expect(other.connections()).toBe(0);
  await expect(page.getByRole('region', { name: 'Blocked requests' })).toContainText(other.url);
});

test('the app plays a game in a worker at another rate, with real sound', async ({
  launch,
  folder,
}) => {
  const files = {
    'index.html': page(`window.gaps = [];
      new Worker('loop.js').onmessage = ({ data }) => gaps.push(data);
      window.music = new Audio('a.wav');
      music.onended = (event) => { window.heard = event.isTrusted; };
      music.play();`),
    'loop.js': `let last;
      requestAnimationFrame(function tick(now) { if (last) postMessage(now - last); last = now; requestAnimationFrame(tick); });`,
    'a.wav': wave(),
  };
  const { page: app, electron } = await launch();
  await showScreen(app, 'Your game');
  await app.getByLabel('Path or address').fill(writeFiles(folder, files));
  await app.getByRole('heading', { name: 'Play as' }).click();
  const [game] = await Promise.all([
    electron.waitForEvent('window'),
    app.getByRole('button', { name: 'Play as 144 Hz', exact: true }).click(),
  ]);
  await game.waitForURL(/^http:/);
  await expect
    .poll(() => game.evaluate('window.gaps?.length > 50 && window.heard'), SLOW)
    .toBe(true);
  expect(await game.evaluate('Math.min(...gaps)')).toBeCloseTo(1000 / 144, 3);
});
