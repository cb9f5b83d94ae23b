import { expect, test } from 'vitest';
import { lowRateFaultsIn } from './low-rates.ts';

const line = (speedAt30, status = 'confirmed') => ({
  status,
  rates: [{ hz: 30, speed: speedAt30 }],
});
const faultsIn = (fields) =>
  lowRateFaultsIn({ verdict: 'dependent', summary: 'Wrong.', lines: [], findings: [], ...fields });

test.each([
  ['a line', { lines: [line(0.5)] }],
  ['a line whose effect at 30 Hz is unknown', { lines: [line(null)] }],
  ['a hero who falls at the right speed', { findings: [{ ...line(1), difference: 'falls' }] }],
  ['a drawn thing', { findings: [line(0.5)] }],
])('%s is a fault at a low rate', (_what, fields) => {
  expect(faultsIn(fields).fault).toBe('Wrong.');
});

test('a fault that only fast screens show is none, and nor is a suspicion', () => {
  expect(faultsIn({ lines: [line(1), line(0.5, 'suspected')] })).toEqual({ lines: [] });
});

test.each([
  { verdict: 'inconclusive', summary: 'Why.' },
  { stopped: 'Why.' },
  { remainder: { verdict: 'inconclusive', summary: 'Why.' } },
])('a fault on fast screens does not hide that the game was not seen: %j', (fields) => {
  expect(faultsIn({ lines: [line(1)], ...fields }).unseen).toBe('Why.');
});
