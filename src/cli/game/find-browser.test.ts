import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/scratch.ts';
import { findBrowser } from './find-browser.ts';

test('prefers the named browser, then the PATH, then the usual places', () => {
  const folder = scratchFolder();
  const [named, onPath, usual] = ['mine', 'chromium', 'usual'].map((name) => {
    writeFileSync(join(folder, name), '', { mode: 0o755 });
    return join(folder, name);
  });
  expect(findBrowser('mine', { PATH: folder }, [usual])).toBe(named);
  expect(findBrowser(undefined, { PATH: folder }, [usual])).toBe(onPath);
  expect(findBrowser(undefined, {}, [usual])).toBe(usual);
});

test('says so when there is none', () => {
  expect(() => findBrowser(undefined, {}, [])).toThrow('needs Chrome, Chromium or Edge');
  expect(() => findBrowser(scratchFolder(), {}, [])).toThrow('there is no such program');
});
