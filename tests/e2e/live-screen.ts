// Works the Live screen as a user would, for tests and benchmarks.
import type { Page } from 'playwright-core';

export interface Ledger {
  frames: number;
  ticks: number;
  realMs: number;
  simulatedMs: number;
}

/** Picks a scene or a model. */
export function choose(page: Page, name: string): Promise<void> {
  return page.getByRole('radio', { name, exact: true }).check();
}

/** Sets a number field or a slider. */
export async function enter(page: Page, label: string, value: number | ''): Promise<void> {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(String(value));
  await field.blur();
}

/** The run's totals, as the readouts last showed them. All zero before its first reading. */
export function readLedger(page: Page): Promise<Ledger> {
  return page.locator('.live-ledger').evaluate(({ dataset }: HTMLElement) => ({
    frames: Number(dataset.frames ?? 0),
    ticks: Number(dataset.ticks ?? 0),
    realMs: Number(dataset.realMs ?? 0),
    simulatedMs: Number(dataset.simulatedMs ?? 0),
  }));
}
