import { expect, test } from 'vitest';
import { browserShareMs } from './local-costs.ts';

test.each([
  [
    'counts all its work in a frame, and not only painting',
    { threadMs: 8, browserMs: 1 },
    6,
    0.5,
    1,
  ],
  ['leaves out layouts that a script forced', { threadMs: 8, browserMs: 5 }, 7, 0.5, 1],
  ['leaves out waits for the GPU', { threadMs: 8, browserMs: 1 }, 6, 30, 1],
  [
    'keeps painting when another program held scripts up',
    { threadMs: 8, browserMs: 1 },
    12,
    0.5,
    0.5,
  ],
])("the browser's share %s", (_name, thread, scriptMs, paintMs, expectedMs) => {
  expect(browserShareMs(thread, scriptMs, paintMs)).toBe(expectedMs);
});
