import { expect, test } from 'vitest';
import { hangTimeoutFor } from './watchdog.ts';

test('waits longer for a busy page when the user allows more time', () => {
  expect([5, 90, 300, 1200].map(hangTimeoutFor)).toEqual([15_000, 15_000, 50_000, 200_000]);
});
