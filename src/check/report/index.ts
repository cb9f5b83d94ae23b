import { describeInput } from '../../game/input.ts';
import { clipSection, type ReportClip } from '../../report/clip.ts';
import { type Content, html } from '../../report/html.ts';
import { reportPage, section, table } from '../../report/page.ts';
import { describeRepaired, RISK_MEANING, repairedTitle } from '../line-wording.ts';
import type { ProjectResult } from '../project/verdict.ts';
import type { Explored, Verdict } from '../result.ts';
import { type Drawers, draw, type ListEntry, sectionsOf } from '../sections.ts';
import { VERDICT_TITLES } from '../wording.ts';
import { adviceBlock, LINES_STYLE, linesSection } from './lines.ts';
import { acceptedSections, scenariosSection } from './project.ts';
import { findingsSection, speedsSection } from './speeds.ts';

const TONES: Record<Verdict, string> = {
  independent: 'good',
  dependent: 'bad',
  inconclusive: 'warn',
};

/** A check's result as one self-contained HTML file. */
export function checkReport(result: ProjectResult, clip?: ReportClip): string {
  return reportPage({
    title: `Frame-rate check: ${result.game}`,
    subtitle: `Measured on simulated displays, over ${result.seconds} s of game time at each rate.`,
    style: LINES_STYLE,
    body: checkSections(result, clip),
  });
}

/** For a page whose style includes `LINES_STYLE`. */
export function checkSections(result: ProjectResult, clip?: ReportClip): Content {
  const writers = { ...WRITERS, replay: (): Content => clip && clipSection(clip) };
  return sectionsOf(result).map((one) => draw(one, writers));
}

const WRITERS: Omit<Drawers<Content>, 'replay'> = {
  verdict({ verdict, summary, notes }): Content {
    const remarks = notes.map((note) => html`<p class="muted">${note}</p>`);
    return html`<section><h2 class="${TONES[verdict]}">${VERDICT_TITLES[verdict]}</h2><p>${summary}</p>${remarks}</section>`;
  },
  list: ({ heading, entries }) => section(heading, list(entries.map(entryOf))),
  lines: linesSection,
  patch({ repaired }): Content {
    const { verdict, patch } = repaired;
    const diff = patch && html`<details><summary>The patch</summary><pre>${patch}</pre></details>`;
    return html`<section><h2 class="${TONES[verdict]}">${repairedTitle(repaired)}</h2><p>${describeRepaired(repaired).join(' ')}</p>${diff || false}</section>`;
  },
  risks({ heading, risks }): Content {
    const rows = risks.map(({ id, file, line, summary, fix }) => [
      id,
      file ? html`<code>${file}:${line}</code>` : '',
      summary,
      fix,
    ]);
    const head = ['Risk', 'Place', 'What happens', 'Remedy'];
    return section(
      heading,
      html`<p class="muted">${RISK_MEANING}</p>`,
      table(head, rows, head.length),
    );
  },
  accepted: acceptedSections,
  scenarios: scenariosSection,
  advice: ({ advice }) => section('Likely cause and fix', advice.map(adviceBlock)),
  speeds: speedsSection,
  findings: ({ findings }) => findingsSection(findings),
  coverage: ({ coverage: { summary, limits }, explored }) => [
    section('What was covered', html`<p>${summary}</p>`, list(limits)),
    explored !== null && exploredSection(explored),
  ],
};

function entryOf({ badge, place, text, isCode }: ListEntry): Content {
  return [
    badge && html`<strong class="${badge.tone}">${badge.text}</strong> `,
    place && html`<code>${place}</code> `,
    isCode ? html`<code>${text}</code>` : text,
  ];
}

function exploredSection({ input, steps }: Explored): Content {
  const actions = describeInput(input).join(' ');
  const played = actions
    ? html`<pre>${actions}</pre>`
    : html`<p>The game was checked with no input.</p>`;
  return section('Input that the check found', list(steps), played);
}

function list(items: Content[]): Content {
  return items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}
