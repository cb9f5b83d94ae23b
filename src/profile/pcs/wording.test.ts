import { expect, test } from 'vitest';
import { functionRows } from './wording.ts';

test('the shares of the functions and the rest add up to 100', () => {
  const functions = [0.305, 0.205, 0.105].map((share) => ({ share, msPerFrame: 10 * share }));
  const rows = functionRows(functions);
  expect(rows.reduce((all, { percent }) => all + percent, 0)).toBe(100);
  expect(rows.at(-1)).toMatchObject({ name: 'Everything else', cost: '3.85 ms' });
});
