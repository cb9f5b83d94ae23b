import { expect } from '@playwright/test';
import { expectAccessible, expectKeyboardReach } from './access.ts';
import { advice, SHORT_RUNS } from './compare-screen.ts';
import { test } from './fixtures.ts';

for (const screen of ['Live', 'Compare', 'Power', 'Your game'] as const) {
  test(`${screen} suits a keyboard, a screen reader and a small window`, async ({ open }) => {
    const app = await open(screen, SHORT_RUNS);
    const { page } = app;
    if (screen === 'Compare') await advice(page).waitFor();
    if (screen === 'Live') await page.locator('.live-ledger[data-frames]').waitFor();
    if (screen !== 'Your game') await page.locator('.stage-view canvas').waitFor();
    // A moving scene would take most of the processor.
    await app.clickMenu('pause');
    await page.locator('details').evaluateAll((all) => {
      for (const details of all) details.setAttribute('open', '');
    });

    await expectAccessible(app);
    await expectKeyboardReach(page);

    const tooWide = await page
      .locator('html, .workspace, .sidebar, .button')
      .evaluateAll((all) =>
        all
          .filter((box) => box.scrollWidth > box.clientWidth)
          .map((box) => box.outerHTML.slice(0, 200)),
      );
    expect(tooWide).toEqual([]);
  });
}
