import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../../tests/scratch.ts';
import { startBrowser } from './browser-process.ts';

test('says that a program is no browser, and leaves no profile behind', async () => {
  const temporary = scratchFolder();
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(startBrowser(process.execPath, undefined)).rejects.toThrow(
    'is it Chrome, Chromium or Edge? (it ended with status 9)',
  );
  expect(readdirSync(temporary)).toEqual([]);
});
