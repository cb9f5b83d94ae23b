import { defineConfig } from '@playwright/test';

/** These run games headless and on virtual time, so they can share the cores. */
const HEADLESS = /[\\/](check|explore|fix|hosting|lines|project|replay|start-anywhere)\.e2e\.ts$/;

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.e2e.ts',
  workers: 2,
  projects: [
    { name: 'headless', testMatch: HEADLESS, fullyParallel: true, timeout: 600_000 },
    // One window at a time: focus and minimising belong to the whole display.
    { name: 'app', testIgnore: HEADLESS, workers: 1 },
  ],
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
