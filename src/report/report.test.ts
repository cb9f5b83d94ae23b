import { expect, test } from 'vitest';
import { barChart, lineChart } from './chart.ts';
import { html } from './html.ts';
import { reportPage, section, table } from './page.ts';

const MARKUP = `<img src="x" alt='&'>`;

test('values are escaped once, however deeply templates nest', () => {
  const items = ['a<b', 2].map((item) => html`<li>${item}</li>`);
  expect(html`<ul>${items}${false}${undefined}</ul>`.markup).toBe(
    '<ul><li>a&#60;b</li><li>2</li></ul>',
  );
});

test('text stays text in every part of a report', () => {
  const line = { label: MARKUP, colour: MARKUP, points: [{ x: 1, y: 1 }] };
  const page = reportPage({
    title: MARKUP,
    subtitle: MARKUP,
    body: section(
      MARKUP,
      table([MARKUP], [[MARKUP]]),
      lineChart({ title: MARKUP, xLabel: MARKUP, yLabel: MARKUP, lines: [line] }),
      barChart(MARKUP, [{ label: MARKUP, colour: MARKUP, value: 1, text: MARKUP }]),
    ),
  });
  expect(page).not.toContain('<img');
  expect(page).toContain('&#60;img src=&#34;x&#34; alt=&#39;&#38;&#39;&#62;');
});

test('a line chart has round ticks that cover its data', () => {
  const lines = [{ label: 'a', colour: 'red', points: [{ x: 240, y: 0.43 }] }];
  const { markup } = lineChart({ title: '', xLabel: 'x', yLabel: 'y', lines });
  const ticks = [...markup.matchAll(/>([\d.]+)<\/text>/g)].map((match) => Number(match[1]));
  expect(ticks).toEqual([0, 0.1, 0.2, 0.3, 0.4, 0.5, 0, 50, 100, 150, 200, 250]);
});

test('bars are as long as their values, and all-zero bars still draw', () => {
  const widths = (...values: number[]) => {
    const bars = values.map((value) => ({ label: '', colour: 'red', value, text: '' }));
    return [...barChart('', bars).markup.matchAll(/ width="(.*?)"/g)].map((m) => Number(m[1]));
  };
  expect(widths(1, 2)).toEqual([205, 410]);
  expect(widths(0, 0)).toEqual([0, 0]);
});
