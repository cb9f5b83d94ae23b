import { expect, test } from 'vitest';
import { differencesFrom } from '../../../check/audits/sameness.ts';
import { sumText, withoutReadings } from './kinds.ts';
import { Sums } from './sums.ts';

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

test('takes a score that counts, and an item with a mark beside it, for one kind each', () => {
  const sums = new Sums({ nowMs: 0 });
  for (const text of ['Score 9', 'Score 1,024', '▶ はじめる', 'はじめる']) sumText(sums, text);
  expect(sums.take().map(([kind]) => kind)).toEqual(['text Score 0', 'text はじめる']);
});

test('sums what prepares a mark with that mark, or with the turn if no mark follows', () => {
  const sumsAfter = (x) => {
    const sums = new Sums({ nowMs: 0 });
    sums.prepare([x]);
    sums.add('fill', []);
    sums.add('stroke', []);
    sums.prepare([x]);
    sums.endTurn();
    return sums.take().map(([, [[, sum]]]) => sum);
  };
  expect(sumsAfter(5).map((sum, at) => sum !== sumsAfter(6)[at])).toEqual([true, false, true]);
});
