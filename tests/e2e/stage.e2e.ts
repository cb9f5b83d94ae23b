import { expect, test } from '@playwright/test';
import { type App, launchApp } from './app.ts';
import { scenePicture } from './fixtures.ts';

let app: App;
test.afterEach(() => app.close());

const stageOf = (app: App) => app.page.locator('.stage-view');

/** Waits for a scene that has stopped moving, and returns its screenshot. */
async function stillPicture(app: App) {
  let last: Buffer = Buffer.alloc(0);
  await expect(async () => {
    const before = last;
    last = await scenePicture(app.page);
    expect(last.equals(before)).toBe(true);
  }).toPass();
  return last;
}

async function expectMotion(app: App) {
  // A blank canvas packs into a few kilobytes, and a scene into many more.
  await expect.poll(async () => (await scenePicture(app.page)).length).toBeGreaterThan(20_000);
  const first = await scenePicture(app.page);
  await expect.poll(async () => first.equals(await scenePicture(app.page))).toBe(false);
}

async function pauseScene() {
  app = await launchApp();
  await expectMotion(app);
  await app.clickMenu('pause');
  return stillPicture(app);
}

test('a lost context is announced, and the same picture returns even while paused', async () => {
  const paused = await pauseScene();
  const driver = await stageOf(app)
    .locator('canvas')
    .evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context'),
    );

  await driver.evaluate((extension) => extension?.loseContext());
  await expect(stageOf(app)).toContainText('The graphics context was lost');
  await driver.evaluate((extension) => extension?.restoreContext());
  await expect(stageOf(app)).not.toContainText('lost');
  await expect.poll(async () => paused.equals(await scenePicture(app.page))).toBe(true);

  await app.clickMenu('pause');
  await expectMotion(app);
  expect(app.errors).toEqual([]);
});

test('a paused scene is drawn again when the window changes size', async () => {
  await pauseScene();
  await app.resize(1100, 700);
  const paused = await stillPicture(app);
  await app.resize(1200, 760);
  expect((await stillPicture(app)).equals(paused)).toBe(false);
  await app.resize(1100, 700);
  await expect.poll(async () => paused.equals(await scenePicture(app.page))).toBe(true);
  expect(paused.length).toBeGreaterThan(20_000);
});

test('software drawing works and is labelled', async () => {
  app = await launchApp({ args: ['--use-angle=swiftshader'] });
  await expect(stageOf(app)).toContainText('Software drawing');
  await expectMotion(app);
  expect(app.errors).toEqual([]);
});

test('without WebGL the stage says so, and nothing throws', async () => {
  app = await launchApp({ args: ['--disable-gpu', '--disable-software-rasterizer'] });
  await expect(stageOf(app)).toContainText('The scene cannot be drawn');
  await expect(stageOf(app)).toContainText('WebGL 2 is switched off');
  expect(app.errors).toEqual([]);
});
