import { expect, test } from 'vitest';
import { Lines } from './lines.ts';
import { Quoter } from './quote.ts';

/** Quotes the place that `▸` marks. */
function quote(marked, cause, { file = 'game.ts', kind = 'step', argument } = {}) {
  const text = marked.replace('▸', '');
  const source = { file, ...new Lines(text).positionOf(marked.indexOf('▸')) };
  return new Quoter(text, file).quote([{ source, kind, cause, argument }]);
}

test('quotes a script in a page, by the lines of the page', () => {
  const page = '<p>Hi</p>\r\n<script>\r\nlet x = 0;\r\nfunction f() { ▸x += 1.5; }\r\n</script>';
  expect(quote(page, 'per-frame', { file: 'index.html' })).toMatchObject({
    line: 4,
    column: 16,
    code: 'x += 1.5',
    excerpt: { firstLine: 2, mark: { start: 15, length: 8 } },
  });
});

test('shows only a little of a minified line', () => {
  const filler = 'f(1);'.repeat(100);
  const { excerpt, code } = quote(`${filler}▸e.x*=.9;${filler}`, 'per-frame-friction', {
    file: 'a.js',
  });
  const [line] = excerpt.lines;
  expect(line).toMatch(/^….{100,120}…$/);
  expect(line.substr(excerpt.mark.start, excerpt.mark.length)).toBe(code);
});

test('quotes the rest of the line from a language that it cannot parse', () => {
  expect(quote('def tick\n  ▸x += 2 # ?\nend', 'per-frame', { file: 'game.rb' })).toMatchObject({
    code: 'x += 2 # ?',
  });
});
