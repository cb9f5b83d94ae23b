import { RATES_HZ } from '../../measure/rates.ts';
import { lineChart } from '../../report/chart.ts';
import { type Content, html } from '../../report/html.ts';
import { section, table } from '../../report/page.ts';
import { findingDetail, findingRemarks } from '../line-wording.ts';
import type { CheckResult, Finding, RateSpeed } from '../result.ts';
import { findingTitle, formatSpeed } from '../wording.ts';

const RATE_HEADINGS = RATES_HZ.map((hz) => `${hz} Hz`);

export function speedsSection({
  rates,
  hitchSpeed,
  repaired,
}: Pick<CheckResult, 'rates' | 'hitchSpeed' | 'repaired'>): Content {
  const title = 'Speed against refresh rate';
  const lines = [
    { label: 'The thing that differs most', colour: 'var(--accent)', points: pointsOf(rates) },
    {
      label: 'A game that keeps its speed',
      colour: 'var(--muted)',
      points: RATES_HZ.map((x) => ({ x, y: 1 })),
    },
  ];
  const rows = [['As it is', ...speedsOf(rates), formatSpeed(hitchSpeed)]];
  if (repaired) {
    lines.push({ label: 'Repaired', colour: 'var(--good)', points: pointsOf(repaired.rates) });
    rows.push(['Repaired', ...speedsOf(repaired.rates), 'not run']);
  }
  return section(
    title,
    lineChart({
      title,
      xLabel: 'Refresh rate (Hz)',
      yLabel: 'Speed (× that at 60 Hz)',
      xTicks: RATES_HZ,
      lines,
    }),
    table(['Game', ...RATE_HEADINGS, '60 Hz with hitches'], rows),
  );
}

export function findingsSection(findings: Finding[]): Content {
  const rows = findings.map((finding) => [
    html`${findingTitle(finding)}<br><span class="muted">${findingDetail(finding)}</span>${findingRemarks(finding).map((remark) => html`<br>${remark}`)}${causesOf(finding)}`,
    ...speedsOf(finding.rates),
  ]);
  return section('What changes', table(['Thing', ...RATE_HEADINGS], rows));
}

function causesOf({ lines }: Finding): Content {
  return lines.length > 0 && html`<br>because of <code>${lines.join(', ')}</code>`;
}

function pointsOf(rates: RateSpeed[]): { x: number; y: number }[] {
  return rates.flatMap(({ hz, speed }) => (speed === null ? [] : [{ x: hz, y: speed }]));
}

function speedsOf(rates: RateSpeed[]): string[] {
  return RATES_HZ.map((hz) => formatSpeed(rates.find((rate) => rate.hz === hz)?.speed ?? null));
}
