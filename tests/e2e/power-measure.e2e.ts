import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { readMachine } from '../../src/lab/files/machine-file.ts';
import type { ComputerSurvey } from '../../src/renderer/power/computer/survey-schema.ts';
import type { SavingsReport } from '../../src/renderer/power/savings/state.ts';
import { writeSupplies } from '../power-supply.ts';
import type { App } from './app.ts';
import { keptExperiment, laneLabels } from './compare-screen.ts';
import { expectMovingScene, test } from './fixtures.ts';
import { choose } from './live-screen.ts';
import { showScreen } from './show-screen.ts';

const MEASURING_MS = 120_000;

async function save({ page, stubSaveDialog, userDataDir }: App, button: string, name: string) {
  await stubSaveDialog(join(userDataDir, name));
  await page.getByRole('button', { name: button }).click({ timeout: MEASURING_MS });
  await expect(page.getByText(`Saved ${name}`)).toBeVisible();
  return readFileSync(join(userDataDir, name));
}

/** A sweep takes most of a minute. Its plan has tests of its own, in virtual time. */
function shortenWaits(page: Page) {
  return page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (callback, ms) => wait(callback, ms >= 500 && ms < 5000 ? ms / 6 : ms);
  });
}

test('Measure savings gives CPU, watts and battery life for each setting', async ({
  launch,
  folder,
}) => {
  const battery = { type: 'Battery', status: 'Discharging', energy_now: 40e6, energy_full: 50e6 };
  writeSupplies(folder, { BAT0: { ...battery, power_now: 10e6 } });
  const app = await launch({ env: { LOOPLAB_POWER_SUPPLY: folder }, screen: 'Power' });
  await shortenWaits(app.page);
  const caps = app.page.getByLabel('Caps to try');
  await caps.fill('30, fast');
  await caps.press('Enter');
  await expect(app.page.getByRole('alert')).toContainText('Enter 1 to 12 numbers');
  await caps.fill('12 30');
  await caps.press('Enter');
  await app.page.getByRole('button', { name: 'Measure savings' }).click();
  await expect(app.page.getByRole('banner')).toContainText(/No power cap\s*Measuring/);

  // A gauge that never moves is not believed.
  let microwatts = 10e6;
  const gauge = setInterval(() => writeSupplies(folder, { BAT0: { power_now: ++microwatts } }), 50);
  const file = await save(app, 'Export', 'savings.json').finally(() => clearInterval(gauge));

  const { rows }: SavingsReport = JSON.parse(String(file));
  expect(rows.map((row) => row.setting)).toEqual(['uncapped', 30, 12, 'idle']);
  expect(rows.map((row) => row.fps > 0)).toEqual([true, true, true, false]);
  expect(rows[3]?.cpuSaved).toBeGreaterThan(0);
  await expect(app.page.getByRole('row', { name: /^30 FPS cap/ })).toContainText('5 h 0 min');
  await expect(app.page.getByRole('banner')).toContainText('30 FPS');
  await app.page.reload();
  await expect(app.page.getByRole('row', { name: /^12 FPS cap/ })).toBeVisible();
  expect(app.errors).toEqual([]);
});

test('a measurement that is cancelled or disturbed gives no figures, and the scene goes on', async ({
  open,
}) => {
  const { page, resize, errors } = await open('Power');
  const start = page.getByRole('button', { name: 'Measure savings' });
  await start.click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await start.click();
  await resize(1100, 700);
  await expect(page.getByRole('alert')).toContainText('the window changed size');
  await start.click();
  await showScreen(page, 'Live');
  await expect(page.getByRole('banner')).not.toContainText('Measuring');
  await expect(page.getByText('you left the Power screen')).toBeVisible();

  await showScreen(page, 'Power');
  await expect(page.getByRole('heading', { name: 'What does a cap save?' })).toBeVisible();
  await expectMovingScene(page);
  expect(errors).toEqual([]);
});

test('This computer is measured, exported and saved as a virtual PC', async ({ open }) => {
  // The lane names a PC that has been removed, which the new one must not stand in for.
  const lanes = [{ loop: 'fixed', machine: 'own-1', options: {} }];
  const app = await open('Live', keptExperiment({ seconds: 2, lanes }));
  await choose(app.page, 'Box stack');
  await choose(app.page, 'async');
  await showScreen(app.page, 'Power');
  await app.page.getByLabel('Simulate battery').check();
  await app.page.getByRole('radio', { name: 'This computer' }).check();
  await app.page.getByRole('button', { name: 'Measure this computer' }).click();

  const survey: ComputerSurvey = JSON.parse(String(await save(app, 'Export', 'computer.json')));
  expect(survey.pacers.map(({ pacer, fps }) => fps > 0 && pacer)).toEqual([
    'display',
    'eco',
    'precise',
    'textbook',
    'main',
  ]);
  // Posting to the worker is all that the page does for an update, and is a sliver of a render.
  expect(survey.scene.updateMs).toBeGreaterThan(survey.scene.renderMs / 4);
  expect(survey.maySpin).toBe(true);
  expect(survey.mainClockUncertaintyMs).toBeGreaterThan(0);

  const machine = readMachine('pc.json', await save(app, 'Save as virtual PC', 'pc.json'));
  expect(machine.cores).toBe(survey.cores);
  expect(machine.clockGrainMs).toBeCloseTo(survey.clockGrainMs, 3);
  expect(machine.renderMs).toBeCloseTo(survey.scene.renderMs, 2);
  await expect(app.page.getByText('Added This computer to your PCs')).toBeVisible();
  await showScreen(app.page, 'Compare');
  await expect(app.page.getByRole('main')).toContainText('This computer');
  await expect(laneLabels(app.page)).toContainText(['Low-end laptop']);
  expect(app.errors).toEqual([]);
});
