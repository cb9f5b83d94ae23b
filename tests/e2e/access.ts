import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import type { App } from './app.ts';

type Theme = 'dark' | 'light';

async function useTheme({ page, clickMenu }: App, theme: Theme): Promise<void> {
  await clickMenu(`theme-${theme}`);
  await page.waitForFunction((to) => matchMedia(`(prefers-color-scheme: ${to})`).matches, theme);
}

/** Runs axe on the page as it is now. A theme changes only colours, so once is enough for the rest. */
export async function expectAccessible(app: App, within = 'html'): Promise<void> {
  const { page } = app;
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  const violations: axe.Result[] = [];
  for (const [theme, runOnly] of [['dark'], ['light', 'color-contrast']] as const) {
    await useTheme(app, theme);
    const found = page.evaluate(
      async ([part, options]) => (await globalThis.axe.run(part, options)).violations,
      [within, { runOnly, resultTypes: ['violations'] }] as const,
    );
    violations.push(...(await found));
  }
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
  for (let presses = 0; presses < 2 * total + 20; presses++) {
    if (presses >= total && (await count()) === 0) break;
    await page.keyboard.press('Tab');
  }
  const list = await missed.evaluate((left) => [...left].map((control) => control.outerHTML));
  expect(list).toEqual([]);
}
