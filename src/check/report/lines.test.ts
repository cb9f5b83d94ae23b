import { expect, test } from 'vitest';
import type { Line } from '../result.ts';
import { linesSection } from './lines.ts';

const MARKUP = '<img src=x>';
const LINE: Line = {
  file: 'src/ship.ts',
  line: 8,
  column: 3,
  code: 'x++',
  cause: 'per-frame',
  status: 'confirmed',
  fix: 'x += dt * 60',
  isRewrite: true,
  summary: 'It advances once a frame',
  rates: [],
  inEngine: false,
  via: null,
  excerpt: { firstLine: 7, lines: ['if (on) {', '  x++;', '}'], mark: { start: 2, length: 3 } },
};

const markupOf = (lines: Line[]) => linesSection({ lines }).markup;
const withoutTags = (markup: string) => markup.replace(/<[^>]*>/g, '');

test('the report marks the faulty code, and says in words how sure it is', () => {
  const markup = markupOf([LINE, { ...LINE, status: 'suspected' }]);
  expect(withoutTags(/<mark>.*?<\/mark>/.exec(markup)?.[0] ?? '')).toBe('x++');
  expect(withoutTags(markup)).toMatch(
    /^1 line to fix, 1 suspected.*Confirmedsrc\/ship\.ts:8.*x \+= dt \* 60.*Suspected/s,
  );
});

test.each([true, false])("a game's code and names stay text (isRewrite: %s)", (isRewrite) => {
  const excerpt = { ...LINE.excerpt, lines: [`// ${MARKUP}`, `'${MARKUP}'`, MARKUP] };
  const fix = `// ${MARKUP}`;
  const markup = markupOf([{ ...LINE, file: MARKUP, via: MARKUP, fix, isRewrite, excerpt }]);
  expect(markup).not.toContain('<img');
  expect(markup).toContain('&#60;img');
});
