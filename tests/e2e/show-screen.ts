import type { Page } from 'playwright-core';

/** By its tab: a menu command that comes while the page is loading is lost. */
export async function showScreen(page: Page, name: string): Promise<void> {
  await page.getByRole('navigation').getByRole('button', { name, exact: true }).click();
  await page.getByRole('main', { name }).waitFor();
}
