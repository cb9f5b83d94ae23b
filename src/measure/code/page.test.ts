import { expect, test } from 'vitest';
import { partsOfPage } from './page.ts';

test('finds the hashes of an import map, and not a module of that name', () => {
  const map = '{"imports": {"integrity": "./a.js"}, "integrity" : {"./a.js": "sha384-x"}}';
  const html = `<script type="importmap">${map}</script>`;
  const start = html.lastIndexOf('integrity');
  expect(partsOfPage(html).seals).toEqual([{ start, end: start + 'integrity'.length }]);
});
