import { expect, test } from 'vitest';
import { failureOf } from './proof.ts';

const BEFORE = {
  verdict: 'dependent',
  errors: ['TypeError: no sound (game.js:3:1)'],
  missing: ['/favicon.ico'],
};
const PASSING = { ...BEFORE, verdict: 'independent', summary: 'Why.', stopped: null, changes: [] };

test('a patch may keep an error that the game had, wherever it has moved', () => {
  const errors = ['TypeError: no sound (game.js:17:1)'];
  expect(failureOf(BEFORE, { ...PASSING, errors })).toBeUndefined();
});

test.each([
  [{ errors: ['ReferenceError: dt is not defined'] }, 'throws ReferenceError'],
  [{ missing: ['/lock-frames.js'] }, 'asks for /lock-frames.js'],
  [{ stopped: 'It hung.' }, 'It hung.'],
  [{ verdict: 'dependent' }, 'still depends on the rate'],
  [{ verdict: 'inconclusive' }, 'that is no proof'],
  [{ changes: [{ summary: 'The shots fell from 50 to 1.' }] }, 'from 50 to 1'],
  [{ changes: undefined }, 'was not compared'],
])('a patch fails with %j', (difference, reason) => {
  const failure = failureOf(BEFORE, { ...PASSING, ...difference });
  expect(failure.verdict).not.toBe('independent');
  expect(failure.summary).toContain(reason);
});

test('a scenario that showed too little before does not stand in the way', () => {
  const verdict = 'inconclusive';
  expect(failureOf({ ...BEFORE, verdict }, { ...PASSING, verdict })).toBeUndefined();
});
