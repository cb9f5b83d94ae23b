import { lineChart } from '../report/chart.ts';
import { type Content, html } from '../report/html.ts';
import { reportPage, section, table } from '../report/page.ts';
import { RATES_HZ } from './rates.ts';
import type { CheckResult, Verdict } from './result.ts';
import {
  adviceFor,
  CHANNEL_NAMES,
  findingTitle,
  formatSpeed,
  picturesHeading,
  problemLists,
  VERDICT_TITLES,
} from './wording.ts';

const TONES: Record<Verdict, string> = {
  independent: 'good',
  dependent: 'bad',
  inconclusive: 'warn',
};

/** A check's result as one self-contained HTML file. */
export function checkReport(result: CheckResult): string {
  const { verdict, summary, notes } = result;
  return reportPage({
    title: `Frame-rate check: ${result.game}`,
    subtitle: `Measured on simulated displays, over ${result.seconds} s of game time at each rate.`,
    body: [
      html`<section><h2 class="${TONES[verdict]}">${VERDICT_TITLES[verdict]}</h2><p>${summary}</p>${notes.map((note) => html`<p class="muted">${note}</p>`)}</section>`,
      verdict !== 'inconclusive' && speeds(result),
      verdict === 'dependent' && [findings(result), advice(result)],
      result.pictures.length > 0 && pictures(result),
      problemLists(result).map(({ heading, items }) =>
        section(heading, html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`),
      ),
    ],
  });
}

function speeds({ rates, hitchSpeed }: CheckResult): Content {
  const points = rates.flatMap(({ hz, speed }) => (speed === null ? [] : [{ x: hz, y: speed }]));
  const title = 'Speed against refresh rate';
  return section(
    title,
    lineChart({
      title,
      xLabel: 'Refresh rate (Hz)',
      yLabel: 'Speed (× that at 60 Hz)',
      xTicks: RATES_HZ,
      lines: [
        { label: 'The thing that differs most', colour: 'var(--accent)', points },
        {
          label: 'A game that keeps its speed',
          colour: 'var(--muted)',
          points: RATES_HZ.map((x) => ({ x, y: 1 })),
        },
      ],
    }),
    table(
      [...rates.map(({ hz }) => `${hz} Hz`), '60 Hz with hitches'],
      [[...rates.map(({ speed }) => speed), hitchSpeed].map(formatSpeed)],
      0,
    ),
  );
}

function findings(result: CheckResult): Content {
  const rows = result.findings.map((finding) => [
    html`${findingTitle(finding)}<br><span class="muted">${finding.site ?? ''}</span>`,
    CHANNEL_NAMES[finding.channel],
    ...finding.rates.map(({ speed }) => formatSpeed(speed)),
  ]);
  return section(
    'What changes',
    table(['Thing', 'What', ...RATES_HZ.map((hz) => `${hz} Hz`)], rows, 2),
  );
}

function advice(result: CheckResult): Content {
  return section(
    'Likely cause and fix',
    adviceFor(result).map(
      ({ cause, fix, code }) => html`<p><strong>${cause}</strong> ${fix}</p><pre>${code}</pre>`,
    ),
  );
}

function pictures(result: CheckResult): Content {
  const figures = result.pictures.map(
    ({ hz, url }) =>
      html`<figure><img src="${url}" alt="The game at ${hz} Hz"><figcaption>${hz} Hz</figcaption></figure>`,
  );
  return section(picturesHeading(result.pictures), html`<div class="grid">${figures}</div>`);
}
