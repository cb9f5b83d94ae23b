import { expect, test } from 'vitest';
import { differencesFrom } from '../../../check/audits/sameness.ts';
import { Sums } from './sums.ts';
import { promptIn, withoutReadings } from './words.ts';

/** One second of a game that puts out `show(nowMs)`, a list of calls, in each frame. */
function digestOf(show) {
  const clock = { nowMs: 0 };
  const sums = new Sums(clock);
  for (; clock.nowMs <= 1000; clock.nowMs += 20)
    for (const call of show(clock.nowMs)) sums.add('draw', call);
  return [{ sums: sums.read() }];
}

const vertices = (x) => Float32Array.from({ length: 64 }, (_, index) => (index === 9 ? x : 500));
const differ = (a, b) => differencesFrom(digestOf(a), digestOf(a))(digestOf(b)) > 0;

test.each([
  ['a move of a tenth of a pixel', [[10, 20]], [[10.1, 20]]],
  ['a move that keeps the plain sum', [[10, 20]], [[11, 19]]],
  ['two things that change places', [['lit'], ['dark']], [['dark'], ['lit']]],
  ['a number in a style', [['left: 10px']], [['left: 10.5px']]],
  ['one vertex in a buffer', [[vertices(500)]], [[vertices(501)]]],
])('sees %s', (_name, before, after) => {
  expect(
    differ(
      () => before,
      () => after,
    ),
  ).toBe(true);
});

test('does not see the noise of arithmetic', () => {
  const at = (x) => () => [[x, `left: ${x}px`, vertices(x)]];
  expect(differ(at(500), at(500 + 1e-7))).toBe(false);
});

test('takes nothing for a change once two plain runs have parted', () => {
  const partingAt = (fromMs, by) => digestOf((nowMs) => [[nowMs < fromMs ? 0 : by]]);
  const differences = differencesFrom(partingAt(600, 1), partingAt(600, 2));
  expect([differences(partingAt(600, 3)), differences(partingAt(200, 3))]).toEqual([0, 3]);
});

test.each([
  ['Score 12 · 60 FPS', 'Score 12 ·'],
  ['FPS: 59.9', ''],
  ['16 MS (2-40)', ''],
  ['frame 1204', ''],
  ['Items 3', 'Items 3'],
])('reads "%s" as "%s"', (text, rest) => {
  expect(withoutReadings(text)).toBe(rest);
});

test('tells a prompt to start from a hint on the controls', () => {
  expect(promptIn('Orbit\nTap anywhere to start')).toBe('Tap anywhere to start');
  expect(promptIn('Press Space to jump')).toBeUndefined();
});
