import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { checkJson } from './check-games.ts';
import { writeGame } from './check-hostile.ts';
import { currentScreen, test } from './fixtures.ts';
import { button, name, region, SLOW, verdict } from './your-game.ts';

/** A ship that keeps its speed unless `step` is per frame, under a cloud that never does. */
const sky = (step = '60 * dt', drift = '0.5') => `
  const [ship, cloud] = [{ x: 0, y: 90 }, { x: 0 }];
  const pen = document.querySelector('canvas').getContext('2d');
  let swerve = { by: 0, fromMs: 0 };
  onkeydown = ({ code }) => { swerve = { by: code === 'Space' ? -30 : 30, fromMs: performance.now() }; };
  let lastMs;
  requestAnimationFrame(function frame(nowMs) {
    const dt = (nowMs - (lastMs ?? nowMs)) / 1000;
    lastMs = nowMs;
    ship.x += ${step};
    cloud.x += ${drift};
    pen.clearRect(0, 0, 900, 150);
    const share = Math.min(1, Math.max(0, nowMs - swerve.fromMs) / 600);
    pen.fillRect(ship.x, ship.y + swerve.by * Math.sin(share * Math.PI), 20, 20);
    pen.fillRect(cloud.x, 10, 60, 10);
    requestAnimationFrame(frame);
  });`;
const CANVAS = '<canvas width="900"></canvas>';

test('two scenarios and an accepted line outlive a kill, and the command agrees', async ({
  launch,
  folder,
}) => {
  const [userDataDir, path] = [join(folder, 'app'), join(folder, 'looplab.json')];
  const game = writeGame(folder, sky(), CANVAS);
  const first = await launch({ userDataDir, screen: 'Your game' });
  let { page } = first;
  await name(first, game);
  await page.getByRole('heading', { name: 'What to follow' }).click();
  for (const [action, title, keys] of [
    ['Rename the scenario', 'jump', 'Space@0.5s'],
    ['Add a scenario', 'duck', 'ArrowDown@0.5s'],
  ]) {
    await button(page, action).click();
    await page.getByLabel("Scenario's name").fill(title);
    await page.keyboard.press('Enter');
    await page.getByLabel('Keys and clicks').fill(keys);
    await page.getByLabel('Game time').fill('2');
  }
  await button(page, 'Check game').click();
  await expect(verdict(page)).toContainText(/Dependent.*2 of 2 scenarios/, SLOW);

  await button(region(page, 'Lines'), 'Accept').click();
  await expect(verdict(page)).toContainText('Independent');
  await expect(page.getByLabel('Reason for accepting')).toBeFocused();
  await page.keyboard.type('Only decoration');
  await button(page, 'Take back').click();
  await expect(verdict(page)).toContainText('Dependent on');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(verdict(page)).toContainText('Independent');

  await first.stubSaveDialog(path);
  await button(page, 'Save project').click();
  await expect(page.getByText('looplab.json is saved.')).toBeVisible();
  const kept = (file: string) => readFileSync(join(userDataDir, 'kept', file), 'utf8');
  await expect.poll(() => kept('game.json')).toContain('"digest"');
  const electron = first.electron.process();
  electron.kill('SIGKILL');
  await once(electron, 'exit');

  const second = await launch({ userDataDir });
  page = second.page;
  await expect(currentScreen(page)).toHaveText('Your game');
  await expect(verdict(page)).toContainText(/Independent.*All 2 scenarios passed/);
  await expect(page.getByText('Out of date')).toBeHidden();
  await expect(page.getByLabel('Path or address')).toHaveValue(game);
  await expect(page.getByRole('combobox', { name: 'Scenario' }).locator('option')).toHaveText([
    'jump',
    'duck',
  ]);
  await expect(page.getByLabel('Keys and clicks')).toHaveValue('ArrowDown@0.5s');
  await expect(page.getByLabel('Reason for accepting')).toHaveValue('Only decoration');

  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
    game: 'game',
    accept: [{ code: 'cloud.x += 0.5', reason: 'Only decoration' }],
  });
  expect(await checkJson(path)).toMatchObject({ verdict: 'independent', status: 0 });

  await button(page, 'Remove the scenario').click();
  await expect(page.getByText('Since this run, the input changed.')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByText('Out of date')).toBeHidden();
  writeFileSync(join(game, 'level.json'), '{}');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByText('Since this run, the files changed.')).toBeVisible();
  expect(second.errors).toEqual([]);
});

test('watching says what a rebuild fixed and what it broke', async ({ launch, folder }) => {
  const game = writeGame(folder, sky(), CANVAS);
  const path = join(folder, 'looplab.json');
  const scenarios = [{ name: 'idle', explore: false, seconds: 2 }];
  const project = { format: 'looplab-project', version: 1, game: 'game', scenarios };
  writeFileSync(path, JSON.stringify(project));
  const { page } = await launch({ args: [path], screen: 'Your game' });
  await page.getByLabel('Watch').check();
  await expect(region(page, 'Lines')).toContainText('cloud.x += 0.5', SLOW);

  const rebuilt = `<body>${CANVAS}<script>${sky('1', '30 * dt')}</script>`;
  writeFileSync(join(game, 'index.html'), rebuilt);
  const changes = region(page, 'Since the last check');
  await expect(changes).toContainText('1 fixed, 1 new', SLOW);
  await expect(changes.getByRole('listitem')).toHaveText([/Fixed.*cloud\.x/, /New.*ship\.x \+= 1/]);
  await expect(page.getByText('Out of date')).toBeHidden();
});

test("a stranger's project gets no more than its folder without a yes", async ({
  launch,
  folder,
}) => {
  const home = join(folder, 'theirs');
  mkdirSync(home);
  const game = writeGame(home, sky(), CANVAS);
  const path = join(home, 'looplab.json');
  const project = { game: 'game', root: '..', allowNetwork: true };
  writeFileSync(path, JSON.stringify({ format: 'looplab-project', version: 1, ...project }));
  const app = await launch({ screen: 'Your game' });
  const { page } = app;
  const [field, network] = [page.getByLabel('Path or address'), page.getByLabel('Allow the net')];
  await name(app, 'localhost:5173');
  await app.stubOpenDialog(home);
  await app.clickMenu('open-game');
  const wishes = region(page, 'What the project asks for').getByRole('listitem');
  await expect(wishes).toHaveText([/let the game read /, 'let the game use the network']);
  await button(page, 'Do not open').click();
  await expect(field).toHaveValue('localhost:5173');

  await app.clickMenu('recent-0');
  await button(page, 'Open without').click();
  await expect(field).toHaveValue(game);
  await expect(network).not.toBeChecked();
  await expect(page.getByText('It may read any file in')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(field).toHaveValue('localhost:5173');

  await field.fill(path);
  await field.press('Enter');
  await button(page, 'Allow').click();
  await expect(network).toBeChecked();
  await expect(page.getByText('It may read any file in')).toBeVisible();

  // A file that someone else has changed is not written over unasked.
  writeFileSync(path, 'theirs');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByText('looplab.json has changed on disk')).toBeVisible();
  await app.stubSaveDialog(join(home, 'mine.json'));
  await button(page, 'Save project').click();
  await expect(page.getByText('mine.json is saved.')).toBeVisible();
  expect([readFileSync(path, 'utf8'), existsSync(join(home, 'mine.json'))]).toEqual([
    'theirs',
    true,
  ]);

  const startsIn = app.electron.evaluate(
    ({ dialog, Menu }) =>
      new Promise((resolve) => {
        dialog.showOpenDialog = async (_window, { defaultPath }) => {
          resolve(defaultPath);
          return { canceled: true, filePaths: [] };
        };
        Menu.getApplicationMenu().getMenuItemById('open').click();
      }),
  );
  expect(await startsIn).toBe(home);
});
