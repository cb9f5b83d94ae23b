import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Runs axe on the page as it is now. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(serious).toEqual([]);
}

/** Presses Tab until it comes round, and expects to have met every control. */
export async function expectKeyboardReach(page: Page): Promise<void> {
  const missed = await page.evaluateHandle(() => {
    const controls = document.querySelectorAll<HTMLInputElement>(
      'button, select, input, textarea, summary, a[href]',
    );
    // Arrow keys move within a group of radio buttons, so Tab meets only the chosen one.
    const usable = [...controls].filter(
      (control) =>
        control.checkVisibility() &&
        !control.disabled &&
        (control.type !== 'radio' || control.checked),
    );
    const left = new Set<EventTarget | null>(usable);
    addEventListener('focusin', ({ target }) => left.delete(target));
    return left;
  });
  const count = () => missed.evaluate((left) => left.size);
  const total = await count();
  expect(total).toBeGreaterThan(4);
  for (let presses = 0; presses < 2 * total + 20 && (await count()) > 0; presses++) {
    await page.keyboard.press('Tab');
  }
  const list = await missed.evaluate((left) => [...left].map((control) => control.outerHTML));
  expect(list).toEqual([]);
}
