import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type CodeToken, excerptRows, highlight } from './highlight.ts';

const textOf = (tokens: CodeToken[]) => tokens.map(({ text }) => text).join('');
const kindOf = (tokens: CodeToken[], text: string) => tokens.find((one) => one.text === text)?.kind;

test('highlighting keeps every character, even of broken code', () => {
  const unit = fc.constantFrom(...'ab1 .\n\t\\/*\'"`{$}<>=(;…', 'const ', '//', '<p>', '</p>');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (code) => {
      expect(textOf(highlight(code))).toBe(code);
    }),
    { numRuns: 2000 },
  );
});

test('an excerpt that starts inside a comment still has its code highlighted', () => {
  const tokens = highlight(" * the ship's drag\n */\nconst drag = 0.9;");
  expect(kindOf(tokens, " * the ship's drag")).toBe('comment');
  expect(kindOf(tokens, 'const')).toBe('keyword');
});

test('an excerpt marks the faulty code alone, and loses its shared indentation', () => {
  const lines = ['    if (moving) {', '      v.x *= 0.9; v.z *= 0.9;', '', '    }'];
  const rows = excerptRows({
    line: 22,
    excerpt: { firstLine: 21, lines, mark: { start: 18, length: 10 } },
  });
  expect(
    rows.map((row) => [row.number, ...[row.before, row.marked, row.after].map(textOf)]),
  ).toEqual([
    [21, 'if (moving) {', '', ''],
    [22, '  v.x *= 0.9; ', 'v.z *= 0.9', ';'],
    [23, '', '', ''],
    [24, '}', '', ''],
  ]);
});
