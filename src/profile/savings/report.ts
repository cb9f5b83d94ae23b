import { barChart } from '../../report/chart.ts';
import { type Content, html } from '../../report/html.ts';
import { reportPage, section, table } from '../../report/page.ts';
import type { SavingsAdvice, SavingsResult } from './result.ts';
import { describeNoWatts, savingsTable, settingName } from './wording.ts';

const TONES: Record<SavingsAdvice['kind'], string> = {
  cap: 'good',
  'slow-motion': 'bad',
  'no-saving': 'muted',
  inconclusive: 'warn',
};

/** What a cap saves a game, as one self-contained HTML file. */
export function savingsReport(result: SavingsResult): string {
  return reportPage({
    title: `What a cap saves: ${result.game}`,
    subtitle: 'Frame rate, CPU and watts were measured here. Game speed was simulated.',
    body: savingsSections(result),
  });
}

export function savingsSections(result: SavingsResult): Content {
  return [
    adviceSection(result.advice),
    result.lines.length > 0 && linesSection(result.lines),
    result.rows.length > 0 && figuresSection(result),
  ];
}

function adviceSection({ kind, title, reasons, use }: SavingsAdvice): Content {
  const code = use !== null && html`<pre>${use.code}</pre>`;
  const paragraphs = reasons.map((reason) => html`<p>${reason}</p>`);
  return html`<section><h2 class="${TONES[kind]}">${title}</h2>${paragraphs}${code}</section>`;
}

function linesSection(lines: SavingsResult['lines']): Content {
  const rows = lines.map(({ file, line, code }) => [`${file}:${line}`, html`<code>${code}</code>`]);
  return section('Lines to fix', table(['Place', 'Code'], rows, 2));
}

function figuresSection({ rows, advice, method, noWatts, notes }: SavingsResult): Content {
  const { head, cells } = savingsTable(rows);
  const bars = rows.map(({ setting, cpuPercent }) => ({
    label: settingName(setting),
    colour: setting === advice.use?.maxFps ? 'var(--good)' : 'var(--accent)',
    value: cpuPercent.median,
    text: `${cpuPercent.median.toFixed(1)}%${setting === advice.use?.maxFps ? ', advised' : ''}`,
  }));
  const remarks = [method, ...(noWatts ? [describeNoWatts(noWatts)] : []), ...notes];
  return section(
    'What each cap costs',
    barChart('CPU under each cap, in percent of one core', bars),
    table(head, cells),
    remarks.map((remark) => html`<p class="muted">${remark}</p>`),
  );
}
