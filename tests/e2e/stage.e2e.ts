import { expect } from '@playwright/test';
import type { App } from './app.ts';
import { expectMovingScene, expectSoon, scenePicture, test } from './fixtures.ts';

/** A blank canvas packs into a few kilobytes, and a scene into many more. */
const SCENE_BYTES = 8000;

const stageOf = (app: App) => app.page.locator('.stage-view');

/** Waits for a scene that has stopped moving, and returns its screenshot. */
async function stillPicture(app: App) {
  let last: Buffer = Buffer.alloc(0);
  await expect(async () => {
    const before = last;
    last = await scenePicture(app.page);
    expect(last.equals(before)).toBe(true);
  }).toPass({ intervals: [100] });
  return last;
}

async function expectMotion(app: App) {
  await expectSoon(async () => (await scenePicture(app.page)).length).toBeGreaterThan(SCENE_BYTES);
  await expectMovingScene(app.page);
}

async function pauseScene(app: App) {
  await expectMotion(app);
  await app.clickMenu('pause');
  return stillPicture(app);
}

test('a lost context is announced, and the same picture returns even while paused', async ({
  open,
}) => {
  const app = await open('Live');
  const paused = await pauseScene(app);
  const driver = await stageOf(app)
    .locator('canvas')
    .evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context'),
    );

  await driver.evaluate((extension) => extension?.loseContext());
  await expect(stageOf(app)).toContainText('The graphics context was lost');
  await driver.evaluate((extension) => extension?.restoreContext());
  await expect(stageOf(app)).not.toContainText('lost');
  await expectSoon(async () => paused.equals(await scenePicture(app.page))).toBe(true);

  await app.clickMenu('pause');
  await expectMotion(app);
  expect(app.errors).toEqual([]);
});

test('a paused scene is drawn again when the window changes size', async ({ open }) => {
  const app = await open('Live');
  const paused = await pauseScene(app);
  await app.resize(1100, 700);
  expect((await stillPicture(app)).length).toBeGreaterThan(SCENE_BYTES);
  await app.resize(1024, 640);
  await expectSoon(async () => paused.equals(await scenePicture(app.page))).toBe(true);
});

test('software drawing works and is labelled', async ({ launch }) => {
  const app = await launch({ args: ['--use-angle=swiftshader'] });
  await expect(stageOf(app)).toContainText('Software drawing');
  await expectMotion(app);
  expect(app.errors).toEqual([]);
});

test('without WebGL the stage says so, and nothing throws', async ({ launch }) => {
  const app = await launch({ args: ['--disable-gpu', '--disable-software-rasterizer'] });
  await expect(stageOf(app)).toContainText('The scene cannot be drawn');
  await expect(stageOf(app)).toContainText('WebGL 2 is switched off');
  expect(app.errors).toEqual([]);
});
