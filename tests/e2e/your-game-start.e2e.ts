import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { parse } from 'jsonc-parser';
import { writeFiles } from '../write-files.ts';
import { test } from './fixtures.ts';
import { showScreen } from './show-screen.ts';
import { ENGINE } from './tiny-engine.ts';
import { button, HAS_PAINTED, openGameWindow } from './your-game.ts';

test('the app keeps a recording through a kill, and starts from what the game saved', async ({
  launch,
  folder,
}) => {
  const machine = { name: 'Netbook', processorScore: 300 };
  const path = join(folder, 'looplab.json');
  writeFiles(folder, {
    'tiny.js': ENGINE,
    'dist/index.html': `<canvas></canvas><script src="https://cdn.example/tiny.js"></script><script>
      onkeydown = () => localStorage.level++;
      Tiny.run((x) => x + 1);
    </script>`,
    'looplab.json': `// Ours\n${JSON.stringify({
      ...{ format: 'looplab-project', version: 1, game: 'dist?debug', ownMachines: [machine] },
      scenarios: [{ name: 'play', storage: { level: 2 } }],
    })}`,
  });
  const profile = join(folder, 'profile');
  const app = await launch({ userDataDir: profile, args: [path] });
  await expect(app.page.getByText('looplab.json is saved.')).toBeVisible();
  await app.page.getByText('CDNs and servers').click();
  await app.page.getByLabel('Outside address').fill('https://cdn.example/tiny.js');
  await app.stubOpenDialog(join(folder, 'tiny.js'));
  await button(app.page, 'Use a file').click();
  await expect(app.page.getByText('tiny.js answers')).toBeVisible();
  const game = await openGameWindow(app, 'Record');
  await expect.poll(() => game.evaluate(HAS_PAINTED)).toBe(1);
  await game.keyboard.press('Space');
  await expect
    .poll(() => readFile(join(profile, 'kept/play.json'), 'utf8').catch(String))
    .toMatch(/keyup/);
  app.electron.process().kill('SIGKILL');
  await once(app.electron.process(), 'exit');

  const again = await launch({ userDataDir: profile });
  const { page } = again;
  await showScreen(page, 'Your game');
  await expect(page.getByText('Recorded 2 events')).toBeVisible();
  await button(page, 'Start from there').click();
  const later = await openGameWindow(again, 'Record');
  await expect.poll(() => later.evaluate('location.search + localStorage.level')).toBe('?debug3');
  await button(page, 'Stop').click();
  await button(page, 'Save project').click();
  await expect(page.getByText('looplab.json is saved.')).toBeVisible();
  const text = await readFile(path, 'utf8');
  expect(text).toMatch(/^\/\/ Ours/);
  expect(parse(text)).toMatchObject({
    serve: { 'https://cdn.example/tiny.js': 'tiny.js' },
    ownMachines: [machine],
    scenarios: [{ storage: { level: 2 }, recorded: {} }, { storage: { level: '3' } }],
  });
});
