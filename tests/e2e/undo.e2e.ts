// Undo, notices and the keyboard, through the real controls. Random edits are in tests/undo.test.ts.
import { expect, type Page } from '@playwright/test';
import { laneLabels, SHORT_RUNS } from './compare-screen.ts';
import { test } from './fixtures.ts';
import { choose, enter } from './live-screen.ts';
import { showScreen } from './show-screen.ts';
import { button } from './your-game.ts';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const messages = (page: Page) => page.getByRole('region', { name: 'Messages' });

async function expectNoticesToCoverNothing(page: Page) {
  const notices = await messages(page).boundingBox();
  const workspace = await page.locator('.workspace').boundingBox();
  const sidebar = await page.locator('.sidebar').boundingBox();
  expect(notices.height).toBeGreaterThan(20);
  expect(notices.y + notices.height).toBeLessThanOrEqual(640);
  expect(notices.x).toBeGreaterThanOrEqual(workspace.x + workspace.width - 0.5);
  expect(notices.y).toBeGreaterThanOrEqual(sidebar.y + sidebar.height - 0.5);
}

test('on Compare, an undo takes back one edit and keeps the later ones', async ({ open }) => {
  const { page, errors } = await open('Compare', SHORT_RUNS);
  await laneLabels(page).last().click();
  await button(page, 'Remove this lane').click();
  await laneLabels(page).first().click();
  await field(page, 'Loop').selectOption('naive');
  await expectNoticesToCoverNothing(page);
  await button(page, 'Undo').click();
  await expect(laneLabels(page)).toHaveCount(6);
  await expect(laneLabels(page).first()).toContainText('naive');

  await button(page, 'Edit a copy').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Netbook');
  await button(page, 'Add this PC').click();
  await field(page, 'Loop').selectOption('variable');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Loop')).toHaveValue('naive');
  await expect(field(page, 'For')).toContainText('Netbook');
  expect(errors).toEqual([]);
});

test('on Power, an undo puts back the cap and its field, and reaches no other screen', async ({
  open,
}) => {
  const { page } = await open('Power');
  const cap = field(page, 'On battery');
  const type = async (fps: string) => {
    await cap.fill(fps);
    await cap.press('Enter');
  };
  await type('18');
  await choose(page, 'Battery saver');
  await type('9');
  await expectNoticesToCoverNothing(page);
  await cap.press('ControlOrMeta+z');
  await expect(page.getByRole('radio', { name: 'Battery saver' })).toBeChecked();
  await expect(cap).toHaveValue('20');
  await choose(page, 'Custom');
  await expect(cap).toHaveValue('18');
  await type('12');
  await cap.press('ControlOrMeta+z');
  await expect(cap).toHaveValue('18');
  await cap.press('ControlOrMeta+Shift+z');
  await expect(cap).toHaveValue('12');

  await showScreen(page, 'Your game');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(messages(page)).toContainText('nothing to undo on this screen');
});

test('on Live, neither a double click nor an old undo ends a recording', async ({ open }) => {
  const { page } = await open('Live');
  const running = button(page, 'Stop and save');
  await button(page, 'Record').click();
  await button(page, 'Discard the recording').click();
  const { x, y, width, height } = await button(page, 'Record').boundingBox();
  await page.mouse.dblclick(x + width - 8, y + height / 2);
  await expect(running).toBeVisible();
  await button(page, 'Undo').click();
  await expect(messages(page)).toContainText('Save or discard the newer recording first.');
  await expect(running).toBeVisible();
  await expectNoticesToCoverNothing(page);
});

test('on Live, a list that the pointer used hands the keys back, and a low cap is explained', async ({
  open,
}) => {
  const { page } = await open('Live');
  await field(page, 'Play on').click();
  await field(page, 'Play on').selectOption('high-end');
  await expect(page.getByRole('application', { name: 'Play area' })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(field(page, 'Play on')).toHaveValue('high-end');

  await enter(page, 'Extra per update', 5);
  await enter(page, 'Frame cap', 3);
  await expect(page.locator('.live-remark')).toContainText('The game is slow: each frame owes');
});
