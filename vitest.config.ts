import { defineConfig } from 'vitest/config';
import { pageScript } from './scripts/page-script-plugin.ts';

export default defineConfig({
  plugins: [pageScript()],
  // Tests run in virtual time, so the time limit only has to catch a hang.
  test: { include: ['src/**/*.test.ts', 'tests/*.test.ts'], testTimeout: 120_000 },
});
