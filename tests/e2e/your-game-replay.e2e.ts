import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { boxesIn, boxPage } from './clip.ts';
import { test } from './fixtures.ts';
import { button, expectToSuitEveryone, filmed, name, region, SLOW } from './your-game.ts';

test('opens on a replay, goes to a finding, sets the fixed game beside it and saves a clip', async ({
  open,
  folder,
}) => {
  const app = await open('Your game');
  const { page } = app;
  writeFileSync(join(folder, 'index.html'), boxPage('canvas'));
  await name(app, folder);
  await page.getByLabel('Find input by itself').uncheck();
  await button(page, 'Check game').click();
  await expect(region(page, 'The check so far').getByRole('img')).toBeVisible(SLOW);

  const replay = region(page, 'Replay');
  await expect(replay.getByLabel('Pane 2')).toHaveValue('240 Hz', SLOW);
  await replay.getByLabel('Pane 2').selectOption('144 Hz');
  await button(page, 'Fixed game').press('Enter');
  await filmed(page);
  await expect(replay.locator('figcaption')).toHaveText([
    '1.00× speed60 FPS',
    '2.40× speed144 FPS',
    /^1\.00× speed/,
  ]);

  await replay.getByRole('button', { name: /^Finding 1,/ }).press('Enter');
  const ringed = () =>
    replay.locator('.replay-picture').evaluateAll((panes) =>
      panes.map((pane) => {
        const [ring, canvas] = [pane.querySelector('circle'), pane.querySelector('canvas')];
        if (!ring) return 'no ring';
        const { x, y } = ring.ownerSVGElement.viewBox.baseVal;
        const at = [ring.cx.baseVal.value - x, ring.cy.baseVal.value - y];
        const [red, , blue] = canvas.getContext('2d').getImageData(...at, 1, 1).data;
        return red > blue ? 'the box' : 'the field';
      }),
    );
  await expect.poll(ringed).toEqual(['the box', 'the box', 'the box']);
  await expectToSuitEveryone(app);

  const time = replay.getByRole('slider', { name: 'Time' });
  await time.press('Home');
  await time.press('ArrowRight');
  await expect(time).toHaveAttribute('aria-valuetext', '0.02 s');
  await expect.poll(ringed).toEqual(['no ring', 'no ring', 'no ring']);
  await time.press('Space');
  await expect(time).not.toHaveValue('1');

  const path = join(folder, 'clip.gif');
  await app.stubSaveDialog(path);
  await button(page, 'Save clip').press('Enter');
  await replay.getByRole('button', { name: /^GIF/ }).press('Enter');
  await expect(page.getByText('Saved clip.gif.')).toBeVisible(SLOW);
  const [[at60, at144, fixed]] = await boxesIn(path, [1.5]);
  expect(at144 / at60).toBeCloseTo(2.4, 1);
  expect(fixed / at60).toBeCloseTo(1, 1);
  expect(app.errors).toEqual([]);
});
