import { defineConfig } from 'vitest/config';

// These install from the registry, and an install from git builds the package first.
const INSTALL_TIMEOUT_MS = 600_000;

export default defineConfig({
  test: {
    include: ['tests/package/*.test.ts'],
    hookTimeout: INSTALL_TIMEOUT_MS,
    testTimeout: 120_000,
  },
});
