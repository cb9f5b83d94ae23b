import { expect, test } from 'vitest';
import { testRun } from '../../../tests/support/lab.ts';

const found = async (loop, machine, options = {}) =>
  (await testRun(loop, machine, { options })).diagnoses.map(({ id }) => id);

// Each fault is provoked, and then its own advice is followed.
test.each([
  ['speed-follows-machine', 'high-end', ['naive'], ['semi-fixed']],
  ['speed-follows-machine', 'low-end', ['fixed'], ['semi-fixed']],
  [
    'spiral-of-death',
    'too-slow',
    ['textbook-semi-fixed'],
    ['textbook-semi-fixed', { maxWorkMs: 50 }],
  ],
  ['too-slow-to-tick', 'too-slow', ['semi-fixed'], ['semi-fixed', { tickRate: 25 }]],
  ['refresh-beat', 'tv', ['fixed'], ['semi-fixed']],
  ['refresh-beat', 'tv', ['semi-fixed', { blend: 'none' }], ['semi-fixed']],
  [
    'uneven-cap',
    'battery',
    ['semi-fixed', { maxFps: 60 }],
    ['semi-fixed', { maxFps: 60, capMode: 'even' }],
  ],
  ['tunnelling', 'low-end', ['variable'], ['semi-fixed']],
  ['coarse-timer', 'battery', ['textbook-fixed'], ['textbook-fixed', { pacer: 'display' }]],
  ['not-repeatable', 'office', ['semi-fixed', { remainder: 'spend' }], ['semi-fixed']],
  ['judder', 'high-end', ['semi-fixed', { blend: 'none' }], ['semi-fixed']],
  [
    'drops-time',
    { hitchEveryS: 2, hitchMs: 600 },
    ['semi-fixed'],
    ['semi-fixed', { maxDeltaMs: 1000, maxWorkMs: 100 }],
  ],
  ['waits-for-input', 'office', ['event'], ['semi-fixed']],
])('%s is found on %j, and its fix cures it', async (id, machine, faulty, cured) => {
  expect(await found(faulty[0], machine, faulty[1])).toContain(id);
  expect(await found(cured[0], machine, cured[1])).not.toContain(id);
  const { diagnoses } = await testRun(faulty[0], machine, { options: faulty[1] ?? {} });
  const { remedy } = diagnoses.find((diagnosis) => diagnosis.id === id);
  if (!remedy) return;
  const options = { ...faulty[1], ...remedy.options };
  expect(await found(remedy.loop ?? faulty[0], machine, options)).not.toContain(id);
});

test.each([
  'low-end',
  'high-end',
  'office',
  'battery',
  'handheld',
  'tv',
  'virus-scan',
  'steam-deck-lcd',
  'steam-deck-oled',
  'chromebook',
  'phone',
])('the default loop has no fault on %s', async (machine) =>
  expect(await found('semi-fixed', machine)).toEqual([]),
);

test('a worker that starts a little ahead is not said to drop time', async () => {
  expect((await testRun('async', 'high-end', { seconds: 0.1 })).diagnoses).toEqual([]);
});

test('an even cap and a fine timer are not blamed', async () => {
  expect(await found('semi-fixed', 'high-end', { maxFps: 60 })).toEqual([]);
  expect(await found('fixed', 'office')).toEqual([]);
});

test('the advice gives the rate that the fix will bring', async () => {
  const { diagnoses } = await testRun('semi-fixed', 'battery', { options: { maxFps: 60 } });
  expect(diagnoses[0].fix).toContain('48 FPS');
  const fixed = await testRun('semi-fixed', 'battery', {
    options: { maxFps: 60, capMode: 'even' },
  });
  expect(Math.abs(fixed.fps - 48)).toBeLessThan(0.5);
});
