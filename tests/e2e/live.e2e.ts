import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { MODEL_NAMES, PACER_NAMES, PRESETS } from '../../src/loop/index.ts';
import { currentScreen, expectMovingScene, expectSoon, test } from './fixtures.ts';
import { choose, enter, readLedger } from './live-screen.ts';
import { showScreen } from './show-screen.ts';

const playArea = (page: Page) => page.getByRole('application', { name: 'Play area' });

async function expectTicking(page: Page) {
  const { ticks } = await readLedger(page);
  await expectSoon(async () => (await readLedger(page)).ticks).not.toBe(ticks);
  await expectSoon(async () => (await readLedger(page)).ticks).toBeGreaterThan(0);
}

/** Waits until frames have stopped, and gives the totals at that point. */
async function restingLedger(page: Page) {
  await expect(page.locator('.stat', { hasText: 'Frames' })).toContainText(/Frames\s*0\.0/);
  return readLedger(page);
}

async function player(page: Page) {
  const text = await page.getByTestId('player').innerText();
  const [x, y] = text.match(/-?[\d.]+/g).map(Number);
  return { x, y };
}

test('every model moves the scene, and every scene moves on a worker too', async ({ open }) => {
  const { page, errors } = await open('Live');
  const expectPlaying = async (model: string) => {
    await expectTicking(page);
    await expectMovingScene(page);
    await expectSoon(() => page.workers().length).toBe(model === 'async' ? 1 : 0);
  };
  for (const model of MODEL_NAMES) {
    await choose(page, model);
    if (model === 'event') await enter(page, 'Timer', 0.1);
    await expectPlaying(model);
  }
  for (const scene of ['Jumper', 'Ball pit', 'Box stack']) {
    await choose(page, scene);
    for (const model of ['variable', 'async']) {
      await choose(page, model);
      await expectPlaying(model);
    }
  }
  expect(errors).toEqual([]);
});

test('@smoke every pacer drives the scene, on this thread and with a worker', async ({ open }) => {
  const { page, errors } = await open('Live');
  for (const pacer of [...PACER_NAMES, 'main']) {
    await page.getByLabel('Pacer', { exact: true }).selectOption(pacer);
    await expectTicking(page);
    await expectMovingScene(page);
  }
  await choose(page, 'async');
  await expectTicking(page);
  await expectMovingScene(page);

  await page.getByLabel('Pacer', { exact: true }).selectOption('eco');
  const shared = await page.evaluate(() => typeof SharedArrayBuffer === 'function');
  await expect(page.getByText(shared ? 'Atomics.waitAsync' : 'no shared memory')).toBeVisible();
  expect(errors).toEqual([]);
});

test('every preset can be chosen, and a change of option makes it custom', async ({ open }) => {
  const { page } = await open('Live');
  const preset = page.getByLabel('Preset');
  for (const [id, { options }] of Object.entries(PRESETS)) {
    await preset.selectOption(id);
    await expect(page.getByRole('radio', { name: options.model, exact: true })).toBeChecked();
    await expectTicking(page);
    await expect(preset).toHaveValue(id);
  }
  await enter(page, 'Tick rate', 5000);
  await expect(page.getByText('Tick rate was not changed. It takes a number from 1')).toBeVisible();
  await enter(page, 'Tick rate', 20);
  await expect(preset).toHaveValue('custom');
});

for (const model of ['semi-fixed', 'async']) {
  test(`keys play the jumper under ${model}, one step at a time`, async ({ open }) => {
    const { page, clickMenu } = await open('Live');
    await page.getByRole('button', { name: 'Pause' }).click();
    await choose(page, 'Jumper');
    await choose(page, model);
    // No click on the scene: a control that was clicked hands the keys back to it.
    await page.getByRole('button', { name: 'Restart' }).click();
    const step = async (count: number) => {
      const { ticks } = await readLedger(page);
      for (let index = 0; index < count; index++) await clickMenu('step');
      await expectSoon(async () => (await readLedger(page)).ticks).toBe(ticks + count);
      return player(page);
    };
    const start = await player(page);

    // Left to itself it runs to the right, so going left shows that the keys are in charge.
    await page.keyboard.down('ArrowLeft');
    const left = await step(12);
    await page.keyboard.up('ArrowLeft');
    expect(left.x).toBeLessThan(start.x);

    await page.keyboard.down('KeyD');
    const right = await step(24);
    await page.keyboard.up('KeyD');
    expect(right.x).toBeGreaterThan(left.x);

    await page.keyboard.press('Space');
    expect((await step(5)).y).toBeGreaterThan(right.y);
  });
}

test('a gamepad plays the jumper', async ({ open }) => {
  const { page, clickMenu } = await open('Live');
  await page.getByRole('button', { name: 'Pause' }).click();
  await choose(page, 'Jumper');
  const start = await player(page);
  await page.evaluate(() => {
    navigator.getGamepads = () => [null, { axes: [-1], buttons: [] }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  for (let index = 0; index < 12; index++) await clickMenu('step');
  await expectSoon(async () => (await player(page)).x).toBeLessThan(start.x);
});

test('event draws nothing until the pointer moves, or any key is pressed', async ({ open }) => {
  const { page } = await open('Live');
  await choose(page, 'event');
  await expect(page.getByText('Asleep: nothing is asking for a frame')).toBeVisible();
  const { frames } = await restingLedger(page);
  await playArea(page).hover();
  await expectSoon(async () => (await readLedger(page)).frames).toBeGreaterThan(frames);

  const rested = await restingLedger(page);
  await page.keyboard.press('KeyQ');
  await expectSoon(async () => (await readLedger(page)).frames).toBeGreaterThan(rested.frames);

  // A button that was reached by the keyboard keeps Space for itself.
  await page.getByRole('button', { name: 'Pause' }).press('Space');
  await expect(page.getByRole('button', { name: 'Play' })).toBeFocused();
});

test('the controls still answer in a spiral of death', async ({ open }) => {
  const { page } = await open('Live');
  await page.getByLabel('Preset').selectOption('time-slices');
  await enter(page, 'Extra per update', 100);
  await expect(page.getByText('Spiral of death: catching up')).toBeVisible();
  await page.getByRole('button', { name: 'Clear load' }).click();
  await expect(page.getByText('Spiral of death: catching up')).toBeHidden();
});

test('a freeze is dropped, and fixed says that it cannot keep speed under a cap', async ({
  open,
}) => {
  const { page } = await open('Live');
  await expectTicking(page);
  await page.getByRole('button', { name: 'Freeze' }).click();
  const lostMs = async () => {
    const { realMs, simulatedMs } = await readLedger(page);
    return realMs - simulatedMs;
  };
  await expectSoon(lostMs).toBeGreaterThan(1700);

  await choose(page, 'fixed');
  await enter(page, 'Frame cap', 30);
  await expect(page.getByText('Cap 30 FPS · Your setting')).toBeVisible();
  const remark = await page.getByText('cannot keep its speed under a cap').boundingBox();
  const stage = await playArea(page).boundingBox();
  expect(remark.y).toBeGreaterThanOrEqual(stage.y + stage.height);
});

test('a worker that dies is reported, and the scene can be started again', async ({ open }) => {
  const { page } = await open('Live');
  await choose(page, 'async');
  await expectTicking(page);
  await page.workers()[0].evaluate(() => reportError(new Error('out of balls')));
  await expect(page.getByRole('alert')).toContainText(/the worker died.*out of balls/);
  await page.getByRole('button', { name: 'Start again' }).click();
  await expectMovingScene(page);
});

test('a recording outlives a reload and a quit, and opens as a capture', async ({
  launch,
  folder,
}) => {
  const options = { userDataDir: join(folder, 'user') };
  const first = await launch(options);
  const status = (page: Page) => page.getByRole('banner').getByRole('button', { name: /ecording/ });
  await first.page.getByRole('button', { name: 'Record', exact: true }).click();
  await expect(status(first.page)).toHaveText(/Recording 0:0[1-9]/);
  await first.page.reload();
  await expect(status(first.page)).toHaveText(/Unsaved recording 0:0[1-9]/);
  await first.page.getByRole('button', { name: 'Discard' }).click();
  await first.page.getByRole('button', { name: 'Undo' }).click();
  await first.page.getByRole('button', { name: 'Discard' }).click();

  await first.page.getByRole('button', { name: 'Record', exact: true }).click();
  await expectTicking(first.page);
  await choose(first.page, 'event');
  const asleep = await restingLedger(first.page);
  await first.page.keyboard.press('KeyQ');
  await expectSoon(async () => (await readLedger(first.page)).frames).toBeGreaterThan(
    asleep.frames,
  );
  const restMs = (await restingLedger(first.page)).realMs - asleep.realMs;
  await showScreen(first.page, 'Power');
  await expect(status(first.page)).toContainText('Recording waits');
  await first.close();

  const { page, stubSaveDialog, stubOpenDialog, clickMenu } = await launch(options);
  const file = join(folder, 'mine.csv');
  const save = page.getByRole('button', { name: 'Save', exact: true });
  await status(page).click();
  await stubSaveDialog();
  await save.click();
  // Cancelling the dialog loses nothing.
  await stubSaveDialog(file);
  await save.click();
  await expect(page.getByText('Saved mine.csv.')).toBeVisible();
  await expect(status(page)).toBeHidden();
  const text = readFileSync(file, 'utf8');
  expect(text).toContain('# model: semi-fixed / event');
  // Of all the time that passed under event, it was awake for only about a second.
  const from = Number(/# frames (\d+) to \d+: model event/.exec(text)[1]);
  const eventMs = text
    .match(/^[\d.]+$/gm)
    .slice(from - 1)
    .map(Number);
  expect(eventMs.reduce((total, ms) => total + ms)).toBeLessThan(restMs - 500);

  await stubOpenDialog(file);
  await clickMenu('open');
  await expect(currentScreen(page)).toHaveText('Compare');
  await expect(page.getByText('LoopLab recording').first()).toBeVisible();
});
