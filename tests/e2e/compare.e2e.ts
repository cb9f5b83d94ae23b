import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './access.ts';
import type { App } from './app.ts';
import { advice, keptExperiment, laneLabels, SHORT_RUNS } from './compare-screen.ts';
import { expectMovingScene, expectSoon, scenePicture, test } from './fixtures.ts';

const FIXTURES = resolve('src/captures/fixtures');
const HOSTILE = '=1+1<img src=x onerror=alert(1)>.exe';

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const results = (page: Page) => page.getByRole('region', { name: 'Results' });
const showTab = (page: Page, name: string) => results(page).getByRole('radio', { name }).check();

async function advised(opening: Promise<App>): Promise<App> {
  const app = await opening;
  await expect(advice(app.page)).toBeVisible();
  return app;
}

async function openFile(app: App, path: string): Promise<void> {
  await app.stubOpenDialog(path);
  await button(app.page, 'Open').click();
}

async function saved(app: App, path: string, click: () => Promise<void>): Promise<string> {
  await app.stubSaveDialog(path);
  await click();
  const notice = app.page.locator('.notices .note', { hasText: /^Saved / });
  await notice.getByRole('button', { name: 'Dismiss' }).click();
  return readFileSync(path, 'utf8');
}

function exported(app: App, path: string, kind: string): Promise<string> {
  return saved(app, path, async () => {
    await button(app.page, 'Export').click();
    await button(app.page, new RegExp(`^${kind} `)).click();
  });
}

async function enter(page: Page, label: string, value: string): Promise<void> {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByLabel(label, { exact: true }).press('Enter');
}

test('opens on a comparison that plays, and says which loop suits a slow laptop', async ({
  open,
}) => {
  const app = await advised(open('Compare'));
  const { page } = app;
  await button(page, 'Play from the start').click();
  await expectMovingScene(page);
  await expect(advice(page)).toHaveText('Use semi-fixed.');
  await expect(laneLabels(page)).toContainText([
    /fixed.*Low-end.*Speed follows the machine.*0\.40×/,
    /variable.*Tunnelling/,
    /semi-fixed.*No faults.*1\.00×/,
    /fixed.*High-end.*60\sFPS/,
    /variable.*Results differ/,
    /semi-fixed.*240\sFPS/,
  ]);

  await button(page, 'Copy as code').click();
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain("model: 'semi-fixed'");

  await showTab(page, 'Scoreboard');
  await expect(
    results(page)
      .getByText(/matches|differs at/)
      .locator('visible=true'),
  ).toHaveCount(72);
  await button(page, 'naive').nth(1).click();
  await expect(laneLabels(page).first()).toContainText(/naive.*High-end.*4\.00×/);
  expect(app.errors).toEqual([]);
});

test('scrubs to the same picture from either side, and rests while paused', async ({ open }) => {
  const app = await advised(open('Compare'));
  const { page } = app;
  await button(page, 'Play from the start').click();
  await button(page, 'Pause').click();
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    Object.assign(window, { requests: 0 });
    window.requestAnimationFrame = (callback) => {
      Object.assign(window, { requests: Reflect.get(window, 'requests') + 1 });
      return request(callback);
    };
  });
  // A loop keeps the `requestAnimationFrame` that it was made with, so make a new one.
  await button(page, 'Watch all six').click();
  await expect(laneLabels(page).last()).toContainText(/async.*FPS/);

  const requests = () => page.evaluate<number>('requests');
  const pictureAt = async (ms: number) => {
    const before = await requests();
    await page.getByRole('slider', { name: 'Time' }).fill(String(ms));
    await expectSoon(requests).toBeGreaterThan(before);
    await expect(async () => {
      const count = await requests();
      await page.waitForTimeout(300);
      expect(await requests()).toBe(count);
    }).toPass({ intervals: [0] });
    return (await scenePicture(page)).toString('base64');
  };
  const first = await pictureAt(3000);
  expect((await pictureAt(15_000)) === first).toBe(false);
  expect((await pictureAt(3000)) === first).toBe(true);
  await expect.poll(() => page.workers().length).toBe(0);
});

test('opens a capture, replays it and exports it, with its text kept as text', async ({
  open,
  folder,
}) => {
  const path = join(folder, 'run.csv');
  const text = readFileSync(join(FIXTURES, 'presentmon-2.5.csv'), 'utf8');
  writeFileSync(
    path,
    `${text.replaceAll('game.exe', HOSTILE)}${HOSTILE},4120,0x1F0,Application,1,oops,1,1,1,1\n`,
  );
  const app = await open('Compare');
  await openFile(app, path);
  const { page } = app;

  const process = page.getByLabel('Process or run');
  await expect(process.locator('option:checked')).toContainText(HOSTILE);
  await expect(results(page)).toContainText(/Longest\s*50\.1\d ms/);
  await expect(results(page)).toContainText('Skipped 1 row');
  await process.selectOption({ index: 2 });
  await expect(results(page)).toContainText(/Longest\s*6\.94 ms/);
  await process.selectOption({ index: 0 });
  await button(page, 'Use as a PC').click();
  await button(page, 'Watch all six').click();
  await expect(laneLabels(page)).toContainText(Array(6).fill(HOSTILE));
  await expect(page.locator('main img')).toHaveCount(0);

  const csv = await exported(app, join(folder, 'a.csv'), 'CSV');
  expect(csv).toContain(`"'${HOSTILE} in run.csv"`);
  expect(csv.trim().split('\n')).toHaveLength(1 + 78);
  const rows = JSON.parse(await exported(app, join(folder, 'a.json'), 'JSON'));
  expect(rows).toContainEqual(
    expect.objectContaining({ model: 'variable', frames: 12, maxMs: 50.125 }),
  );
  const trace = JSON.parse(await exported(app, join(folder, 'a.trace.json'), 'Trace'));
  expect(trace.traceEvents[0].args.name).toContain(HOSTILE);

  const report = join(folder, 'report.html');
  await exported(app, report, 'Report');
  const opened = app.electron.waitForEvent('window');
  await app.electron.evaluate(async ({ BrowserWindow }, url) => {
    await new BrowserWindow({ webPreferences: { partition: 'report' } }).loadURL(url);
  }, pathToFileURL(report).href);
  const shown = await opened;
  await expect(shown.getByRole('heading', { name: `${HOSTILE} in run.csv` })).toBeVisible();
  await expect(shown.locator('svg.chart')).toHaveCount(2 + 13);
  await expect(shown.locator('img, script')).toHaveCount(0);
  expect(app.errors).toEqual([]);
});

test('says why a file cannot be used, and keeps what was there', async ({ open, folder }) => {
  const app = await advised(open('Compare', SHORT_RUNS));
  const { page } = app;
  await openFile(app, join(FIXTURES, 'afterburner.hml'));
  await expect(results(page)).toContainText('This cannot be replayed.');
  await expect(button(page, 'Use as a PC')).toBeDisabled();

  const desktop = join(folder, 'desktop.csv');
  const lines = readFileSync(join(FIXTURES, 'presentmon-2.5.csv'), 'utf8').split('\n');
  writeFileSync(desktop, lines.filter((line) => !/^(game|chat)/.test(line)).join('\n'));
  await openFile(app, desktop);
  await expect(results(page)).toContainText('only the desktop compositor');
  await page.getByLabel('Process or run').selectOption({ index: 1 });
  await expect(button(page, 'Use as a PC')).toBeEnabled();

  const broken = join(folder, 'broken.json');
  writeFileSync(broken, '{ "format": "looplab-machine", "version": 1, "renderMs": -5 }');
  await openFile(app, broken);
  await expect(page.getByRole('alert')).toContainText('broken.json: renderMs');
  await expect(laneLabels(page).first()).toContainText('Low-end laptop');
});

test('a PC of your own and an experiment survive saving and opening', async ({ open, folder }) => {
  const app = await advised(open('Compare', SHORT_RUNS));
  const { page } = app;
  await button(page, 'Edit a copy').click();
  const editor = page.getByRole('dialog');
  await editor.getByLabel('Name').fill('Old netbook');
  await editor.getByLabel('Render cost').fill('95');
  await button(page, 'System sleep').click();
  await button(page, 'Remove this event').click();
  await app.stubSaveDialog(join(folder, 'netbook.json'));
  await editor.getByLabel('Hitch', { exact: true }).fill('8000');
  for (const name of ['Save as a file', 'Add this PC']) {
    await button(page, name).click();
    await expect(editor.getByRole('status')).toHaveText('Hitch is not valid yet.');
  }
  await editor.getByLabel('Hitch', { exact: true }).fill('40');
  await button(page, 'Save as a file').click();
  await expect(editor).toContainText('Saved netbook.json');
  await button(page, 'Add this PC').click();
  await button(page, 'Watch all six').click();
  await expect(laneLabels(page).nth(2)).toContainText(/variable.*Old netbook.*10\sFPS/);

  await page.getByText('Options of lane 1').click();
  await enter(page, 'Frame cap', '0');
  await expect(page.getByRole('alert')).toContainText('Enter a number');
  await laneLabels(page).nth(1).click();
  await expect(page.getByText('Frame cap was not changed')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.getByLabel('Frame cap', { exact: true })).toHaveValue('');
  await laneLabels(page).first().click();
  await enter(page, 'Frame cap', '5');
  await expect(laneLabels(page).first()).toContainText(/maxFps 5.*5\sFPS/);
  const labels = await laneLabels(page).allTextContents();
  await saved(app, join(folder, 'experiment.json'), () => button(page, 'Save').click());

  copyFileSync('tests/formats/experiment-v1.json', join(folder, 'old.json'));
  await openFile(app, join(folder, 'old.json'));
  await expect(laneLabels(page)).toContainText(['Low-end', 'Café laptop', 'game.exe']);
  await openFile(app, join(folder, 'netbook.json'));
  await expect(page.getByText('Old netbook is one of your PCs already.')).toBeVisible();
  await openFile(app, join(folder, 'experiment.json'));
  await expect(laneLabels(page).first()).toContainText('maxFps 5');
  await expect(laneLabels(page)).toContainText(labels.map((label) => label.slice(0, 20)));

  await button(page, 'Remove this PC').click();
  await expect(laneLabels(page)).toContainText(Array(6).fill('Low-end laptop'));
  await button(page, 'Undo').click();
  await expect(laneLabels(page)).toContainText(Array(6).fill('Old netbook'));
  // Text that is still being typed is the field's to undo.
  await page.getByLabel('Frame cap', { exact: true }).press('7');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(laneLabels(page)).toHaveCount(6);
  await laneLabels(page).first().press('ControlOrMeta+z');
  await expect(laneLabels(page)).toContainText(['Low-end', 'Café laptop', 'game.exe']);
  expect(app.errors).toEqual([]);
});

test('a long run can be cancelled, stops with the screen, and is refused past the limit', async ({
  open,
}) => {
  const app = await advised(open('Compare', SHORT_RUNS));
  const { page } = app;
  await page.getByRole('heading', { name: 'Run', exact: true }).click();
  await enter(page, 'Length', '20000');
  await expect(results(page)).toContainText('can run for at most 8,332 s');

  await page.getByRole('radio', { name: 'Ball pit' }).check();
  await enter(page, 'Bodies', '10000');
  await enter(page, 'Length', '600');
  await expect(results(page).getByRole('progressbar')).toBeVisible();
  await button(page, 'Your game').click();
  await expect.poll(() => page.workers().length).toBe(0);

  await button(page, 'Compare').click();
  await results(page).getByRole('button', { name: 'Cancel' }).click();
  await expect(results(page)).toContainText('Cancelled after 0 of 6 runs');
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, 'Your game').click();
  await button(page, 'Compare').click();
  await expect(button(page, 'Continue')).toHaveCount(2);
  expect(app.errors).toEqual([]);
});

test('says what the figures leave out: a scoreboard, a recording, the speed of a PC', async ({
  open,
  folder,
}) => {
  const app = await advised(open('Compare', SHORT_RUNS));
  const { page } = app;
  await page.getByRole('heading', { name: 'Your game', exact: true }).click();
  await enter(page, 'Render cost', '2');
  await expect(page.locator('.compare-advice [data-tone=warn]')).toContainText('Measured on');
  await expect(page.getByText('Draws under 30 FPS')).toHaveCount(0);

  // The scoreboard's 240 Hz runs are past the limit at this length, and the one lane is not.
  const path = join(folder, 'long.json');
  const machines = [{ id: 'long', name: 'Long', frameTimesMs: Array(10).fill(1e6) }];
  const lanes = [{ loop: 'naive', machine: 'long' }];
  const header = { format: 'looplab-experiment', version: 2 };
  writeFileSync(path, JSON.stringify({ ...header, seconds: 9000, inputRate: 0, lanes, machines }));
  await openFile(app, path);
  await expect(results(page)).toContainText('lasts 10,000 s, and only its first 9,000 s');
  const omission = 'runs of the scoreboard: the rest failed';
  expect(await exported(app, join(folder, 'a.html'), 'Report')).toContain(omission);
  await expect(page.getByRole('region', { name: 'Messages' })).toContainText(omission);
});

test('the box stack runs in the worker, and a variable step changes its outcome', async ({
  open,
}) => {
  const app = await advised(open('Compare', keptExperiment({ seconds: 1 })));
  const { page } = app;
  await page.getByRole('radio', { name: 'Box stack' }).check();
  await expect(button(page, 'Export')).toBeEnabled({ timeout: 120_000 });
  await expect(laneLabels(page).nth(1)).toContainText(/variable.*Results differ/);
  await expect(laneLabels(page).nth(2)).toContainText(/semi-fixed.*No faults/);
  expect(app.errors).toEqual([]);
});

test('axe finds nothing serious in any tab or in the editor, in either theme', async ({ open }) => {
  const app = await advised(open('Compare', SHORT_RUNS));
  const { page } = app;
  await openFile(app, join(FIXTURES, 'presentmon-2.5.csv'));
  await button(page, 'Use as a PC').click();
  await page.getByLabel('Loop', { exact: true }).selectOption('textbook-semi-fixed');
  await page
    .getByLabel('PC', { exact: true })
    .selectOption({ label: 'game.exe in presentmon-2.5.csv' });
  await page.getByLabel('For', { exact: true }).selectOption('low-end');
  await expect(laneLabels(page).last()).toContainText('FPS');
  const isClipped = (box: Element) =>
    box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
  for (const tag of await page.locator('.compare-tag').all()) {
    expect(await tag.evaluate(isClipped), await tag.innerText()).toBe(false);
  }
  await app.clickMenu('step');
  for (const title of ['Options of lane 1', 'Your game', 'Run']) {
    await page.getByRole('heading', { name: title, exact: true }).click();
  }
  await expectAccessible(app);
  for (const tab of ['Lanes', 'Scoreboard', 'Diagnoses', 'Charts', 'Capture']) {
    await showTab(page, tab);
    await expectAccessible(app, '[aria-label=Results]');
    const content = page.locator('.compare-content');
    expect(await content.evaluate((box) => box.scrollWidth - box.clientWidth), tab).toBe(0);
  }
  await button(page, 'Edit a copy').click();
  await expectAccessible(app, 'dialog');
});

test('a PC of your own outlives an experiment that lacks it, and all of it a kill', async ({
  launch,
  folder,
}) => {
  const relaunch = () => advised(launch({ userDataDir: folder, screen: 'Compare' }));
  const first = await relaunch();
  await button(first.page, 'Edit a copy').click();
  await first.page.getByRole('dialog').getByLabel('Name').fill('Old netbook');
  await button(first.page, 'Add this PC').click();
  await openFile(first, resolve('tests/formats/experiment-v1.json'));
  await expect(laneLabels(first.page)).toContainText(['Café laptop']);
  await openFile(first, join(FIXTURES, 'presentmon-2.5.csv'));
  const kept = (name: string) => readFileSync(join(folder, 'kept', `${name}.json`), 'utf8');
  await expect(async () => {
    expect(kept('experiment')).toContain('"tab":"capture"');
    expect(kept('capture')).toContain('game.exe');
  }).toPass();
  const closed = first.electron.waitForEvent('close');
  process.kill(await first.electron.evaluate(() => process.pid), 'SIGKILL');
  await closed;

  const { page, errors } = await relaunch();
  const choices = page.getByLabel('For', { exact: true });
  await expect(choices).toContainText(/Old netbook.*Café laptop.*game\.exe/);
  await expect(laneLabels(page)).toContainText(['maxFps 20', 'Café laptop', 'game.exe']);
  await expect(results(page)).toContainText(/Longest\s*50\.1\d ms/);
  expect(errors).toEqual([]);
});
