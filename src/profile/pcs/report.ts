import { ONE_PERCENT_LOW_DEFINITION } from '../../common/statistics.ts';
import { problemLists } from '../../game/traffic.ts';
import { barChart } from '../../report/chart.ts';
import { type Content, html } from '../../report/html.ts';
import { reportPage, section, table } from '../../report/page.ts';
import type { NamedProfile, PcResult, ProfileResult } from './result.ts';
import {
  describeHere,
  describeMethod,
  FUNCTION_COLUMNS,
  FUNCTIONS_HEADING,
  functionCells,
  functionRows,
  GPU_CAVEAT,
  PC_FIGURES,
  SPREAD_HEADING,
  spreadLines,
  toneOf,
  verdictOn,
} from './wording.ts';

/** The profiles of one game, one for each way of playing it, as one self-contained HTML file. */
export function profileReport(profiles: NamedProfile[]): string {
  return reportPage({
    title: `On other PCs: ${profiles[0]?.result.game}`,
    subtitle: 'The game, unmodified, on virtual PCs.',
    body: profiles.map(({ name, result }) => [
      profileSections(result, name ? `On other PCs: ${name}` : undefined),
      problemLists(result).map(({ heading, items }) =>
        section(heading, html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`),
      ),
    ]),
  });
}

/** A profile's part of any report. */
export function profileSections(result: ProfileResult, heading: string = 'On other PCs'): Content {
  const { pcs, here, functions, warnings, notes } = result;
  const head = ['PC', 'Diagnosis', ...PC_FIGURES.map(({ label }) => label)];
  const rows = pcs.map((pc) => [
    pc.machineName,
    html`<span class="${toneOf(pc)}">${verdictOn(pc)}</span>`,
    ...PC_FIGURES.map(({ text }) => text(pc) ?? 'unavailable'),
  ]);
  const remarks = [
    here && describeHere(here),
    `The 1% low is ${ONE_PERCENT_LOW_DEFINITION}.`,
    ...notes,
  ];
  const troubled = pcs.filter((pc) => toneOf(pc) !== 'good');
  const spreads = spreadLines(pcs);
  return [
    section(
      heading,
      html`<p>${describeMethod(result)} ${GPU_CAVEAT}</p>`,
      warnings.map((warning) => html`<p class="warn">Warning: ${warning}</p>`),
      table(head, rows, 2),
      remarks.map((remark) => remark !== null && html`<p class="muted">${remark}</p>`),
      fpsChart(pcs),
    ),
    spreads.length > 0 &&
      section(SPREAD_HEADING, html`<ul>${spreads.map((line) => html`<li>${line}</li>`)}</ul>`),
    troubled.length > 0 && section('What goes wrong on each PC', troubled.map(troubles)),
    functions.length > 0 &&
      section(
        FUNCTIONS_HEADING,
        table(FUNCTION_COLUMNS, functionRows(functions).map(functionCells), 2),
      ),
  ];
}

function fpsChart(pcs: PcResult[]): Content {
  const bars = pcs.flatMap((pc) => {
    const { machineName: label, fps } = pc;
    const colour = `var(--${toneOf(pc)})`;
    return fps === null ? [] : { label, colour, value: fps, text: `${fps.toFixed(1)} FPS` };
  });
  return bars.length > 1 && barChart('Frames a second on each PC', bars);
}

function troubles({ machineName, diagnoses, unavailable }: PcResult): Content {
  const items = diagnoses.map(
    ({ title, detail, fix }) =>
      html`<li><b>${title}.</b> ${detail} <span class="muted">${fix}</span></li>`,
  );
  return html`<h3>${machineName}</h3><ul>${items}${unavailable !== null && html`<li>${unavailable}</li>`}</ul>`;
}
