import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, type Page } from '@playwright/test';
import { writeSupplies } from '../power-supply.ts';
import type { App } from './app.ts';
import { expectSoon, test } from './fixtures.ts';
import { showScreen } from './show-screen.ts';

const capStatus = (page: Page) => page.getByRole('banner').getByRole('status');

/** One of the totals of the Live screen's loop. */
async function total(page: Page, name: 'frames' | 'real-ms') {
  return Number(await page.locator('.live-ledger').getAttribute(`data-${name}`));
}

async function expectFrames(page: Page, count: number) {
  const from = await total(page, 'frames');
  await expectSoon(() => total(page, 'frames')).toBeGreaterThan(from + count);
}

/** Waits until no frame has come for longer than the figures take to refresh. */
async function expectStill(page: Page) {
  const newFrames = async () => {
    const from = await total(page, 'frames');
    await page.waitForTimeout(600);
    return (await total(page, 'frames')) - from;
  };
  await expectSoon(newFrames).toBe(0);
}

async function chooseWhenHidden(app: App, label: string) {
  await showScreen(app.page, 'Power');
  await app.page.getByLabel('When hidden').selectOption({ label });
  await showScreen(app.page, 'Live');
  await expectFrames(app.page, 5);
}

function emit({ electron }: App, event: string) {
  return electron.evaluate(({ powerMonitor }, name) => powerMonitor.emit(name), event);
}

test('unplugging lowers the cap within 3 s, and plugging in restores it', async ({
  launch,
  folder,
}) => {
  writeSupplies(folder, {
    AC: { type: 'Mains', online: 1 },
    BAT0: { type: 'Battery', status: 'Charging', capacity: 80, power_now: 11.5e6 },
  });
  const { page, errors } = await launch({ env: { LOOPLAB_POWER_SUPPLY: folder } });
  await expectFrames(page, 5);
  await expect(capStatus(page)).toHaveText(/No power cap\s*On mains power/);

  writeSupplies(folder, { AC: { online: 0 }, BAT0: { status: 'Discharging' } });
  await expect(capStatus(page)).toHaveText(/30 FPS\s*On battery$/, { timeout: 3000 });
  await expect(page.getByText('Cap 30 FPS · On battery')).toBeVisible();

  await showScreen(page, 'Power');
  await expect(page.getByRole('region', { name: 'Now' })).toContainText('11.5 W');
  writeSupplies(folder, { BAT0: { capacity: 12 } });
  await expect(capStatus(page)).toHaveText(/20 FPS\s*Battery low/);

  writeSupplies(folder, { AC: { online: 1 }, BAT0: { status: 'Charging' } });
  await expect(capStatus(page)).toHaveText(/No power cap/);
  await expect(page.getByText('Watts can be read only on battery power.')).toBeVisible();
  expect(errors).toEqual([]);
});

test('a simulated battery says so, and a custom cap outlives it', async ({ launch, folder }) => {
  const options = { userDataDir: folder, env: { LOOPLAB_POWER_SUPPLY: `${folder}/none` } };
  const first = await launch({ ...options, screen: 'Power' });
  await first.page.getByLabel('Simulate battery').check();
  await expect(capStatus(first.page)).toHaveText(/30 FPS\s*On battery \(simulated\)/);
  await first.page.getByLabel('On battery').fill('24');
  await first.page.keyboard.press('Enter');
  await expect(capStatus(first.page)).toContainText('24 FPS');
  await first.close();

  const { page } = await launch(options);
  await expect(page.getByRole('radio', { name: 'Custom' })).toBeChecked();
  await expect(page.getByLabel('On battery')).toHaveValue('24');
  await expect(capStatus(page)).toHaveText(/No power cap/);

  // A refused entry stays with its mode, and an edit under another spares the custom caps.
  await page.getByLabel('Running hot').fill('5000');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Enter a number from 1 to 1000.')).toBeVisible();
  await page.getByRole('radio', { name: 'Balanced' }).check();
  await expect(page.getByLabel('Running hot')).toHaveValue('30');
  await expect(page.getByText('Enter a number from 1 to 1000.')).toBeHidden();
  await page.getByLabel('Running hot').fill('12');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('On battery')).toHaveValue('24');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('radio', { name: 'Balanced' })).toBeChecked();
});

test.describe('with a window manager', () => {
  let stop = () => Promise.resolve();
  test.beforeAll(async () => {
    if (process.platform !== 'linux') return;
    // On a desktop that has a window manager already, this one gives up and that one serves.
    const openbox = spawn('openbox', ['--startup', 'echo ready']);
    const exited = once(openbox, 'exit');
    stop = async () => {
      openbox.kill();
      await exited;
    };
    await Promise.race([once(openbox.stdout, 'data'), exited]);
  });
  test.afterAll(() => stop());

  test('minimising pauses the loop, or leaves it ticking if asked', async ({ launch }) => {
    const app = await launch();
    const window = await app.electron.browserWindow(app.page);
    await expectFrames(app.page, 5);
    await window.evaluate((own) => own.minimize());
    await expectStill(app.page);
    await window.evaluate((own) => own.restore());
    await expectFrames(app.page, 5);

    await chooseWhenHidden(app, 'Keep ticking');
    await window.evaluate((own) => own.minimize());
    await expectSoon(() => window.evaluate((own) => own.isMinimized())).toBe(true);
    // More than timers that wake once a second could give before the wait ran out.
    await expectFrames(app.page, 45);
  });

  test('another window taking the focus lowers the cap', async ({ launch }) => {
    const { electron, page } = await launch();
    await expectFrames(page, 5);
    const other = await electron.evaluateHandle(({ BrowserWindow }) => new BrowserWindow());
    await expect(capStatus(page)).toContainText('Window not focused');
    await other.evaluate((own) => own.destroy());
    await expect(capStatus(page)).toContainText('No power cap');
  });
});

test('a locked screen pauses the loop', async ({ open }) => {
  const app = await open('Live');
  await expectFrames(app.page, 5);
  await emit(app, 'lock-screen');
  await expectStill(app.page);
  await emit(app, 'unlock-screen');
  await expectFrames(app.page, 5);
});

test('the time spent suspended is not caught up on, even when ticking while hidden', async ({
  open,
}) => {
  const app = await open('Live');
  await chooseWhenHidden(app, 'Keep ticking');
  const [fromMs, realFromMs] = [performance.now(), await total(app.page, 'real-ms')];
  await emit(app, 'suspend');
  await expectStill(app.page);
  await app.page.waitForTimeout(1500);
  await emit(app, 'resume');
  await expectFrames(app.page, 5);
  const countedMs = (await total(app.page, 'real-ms')) - realFromMs;
  expect(countedMs).toBeLessThan(performance.now() - fromMs - 1000);
});

test('the display is held awake only while asked for and playing', async ({ open }) => {
  const { page, electron } = await open('Power');
  // Blockers are numbered from 0, and these tests start only a few.
  const isHeld = () =>
    electron.evaluate(({ powerSaveBlocker }) =>
      Array.from({ length: 20 }).some((_, id) => powerSaveBlocker.isStarted(id)),
    );
  await page.getByRole('button', { name: 'Pause the scene' }).waitFor();
  expect(await isHeld()).toBe(false);
  await page.getByLabel('Keep the display awake').check();
  await expectSoon(isHeld).toBe(true);
  await page.getByRole('button', { name: 'Pause the scene' }).click();
  await expectSoon(isHeld).toBe(false);
});

test('a choice of GPU and of vsync applies after the relaunch it offers', async ({
  launch,
  folder,
}) => {
  const first = await launch({ userDataDir: folder, screen: 'Power' });
  await first.page.getByLabel('GPU', { exact: true }).selectOption({ label: 'Low power' });
  await first.page.getByLabel('Vsync').uncheck();
  // A process that relaunched itself would be out of the test's reach.
  await first.electron.evaluate(({ app }) => {
    app.relaunch = () => console.log('relaunching');
  });
  const asked = first.electron.waitForEvent('console', (line) => line.text() === 'relaunching');
  const closed = first.electron.waitForEvent('close');
  await first.page.getByRole('button', { name: 'Relaunch' }).click({ noWaitAfter: true });
  await Promise.all([asked, closed]);

  const { electron } = await launch({ userDataDir: folder });
  const names = ['force_low_power_gpu', 'force_high_performance_gpu', 'disable-gpu-vsync'];
  const given = await electron.evaluate(
    ({ app }, all) => all.filter((name) => app.commandLine.hasSwitch(name)),
    names,
  );
  expect(given).toEqual(['force_low_power_gpu', 'disable-gpu-vsync']);
});
