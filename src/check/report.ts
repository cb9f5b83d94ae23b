import { describeInput } from '../game/input.ts';
import { problemLists } from '../game/traffic.ts';
import type { Repaired } from '../measure/patch-trial.ts';
import { clipSection, type ReportClip } from '../report/clip.ts';
import { type Content, html } from '../report/html.ts';
import { reportPage, section } from '../report/page.ts';
import { describeRepaired, repairedTitle } from './line-wording.ts';
import type { ProjectResult } from './project/verdict.ts';
import { adviceBlock, LINES_STYLE, linesSection } from './report/lines.ts';
import { projectSections } from './report/project.ts';
import { findingsSection, speedsSection } from './report/speeds.ts';
import type { CheckResult, Coverage, Explored, Verdict } from './result.ts';
import { adviceFor, VERDICT_TITLES } from './wording.ts';

const TONES: Record<Verdict, string> = {
  independent: 'good',
  dependent: 'bad',
  inconclusive: 'warn',
};

/** A check's result as one self-contained HTML file. */
export function checkReport(
  result: CheckResult & Partial<ProjectResult>,
  clip?: ReportClip,
): string {
  return reportPage({
    title: `Frame-rate check: ${result.game}`,
    subtitle: `Measured on simulated displays, over ${result.seconds} s of game time at each rate.`,
    style: LINES_STYLE,
    body: checkSections(result, clip),
  });
}

/** For a page whose style includes `LINES_STYLE`. */
export function checkSections(
  result: CheckResult & Partial<ProjectResult>,
  clip?: ReportClip,
): Content {
  const { verdict, repaired, findings, explored } = result;
  const advice = adviceFor(result);
  return [
    verdictSection(VERDICT_TITLES[verdict], result, result.notes),
    clip && clipSection(clip),
    result.lines.length > 0 && linesSection(result),
    repaired !== null && repairedSection(repaired),
    projectSections(result),
    coverageSection(result.coverage),
    explored !== null && exploredSection(explored),
    verdict !== 'inconclusive' && speedsSection(result),
    findings.length > 0 && findingsSection(findings),
    advice.length > 0 && section('Likely cause and fix', advice.map(adviceBlock)),
    problemLists(result).map(({ heading, items }) => section(heading, list(items))),
  ];
}

function verdictSection(
  title: string,
  { verdict, summary }: Pick<CheckResult, 'verdict' | 'summary'>,
  notes: string[],
): Content {
  const remarks = notes.map((note) => html`<p class="muted">${note}</p>`);
  return html`<section><h2 class="${TONES[verdict]}">${title}</h2><p>${summary}</p>${remarks}</section>`;
}

function repairedSection(repaired: Repaired): Content {
  const { verdict, patch } = repaired;
  const diff = patch && html`<details><summary>The patch</summary><pre>${patch}</pre></details>`;
  return html`<section><h2 class="${TONES[verdict]}">${repairedTitle(repaired)}</h2><p>${describeRepaired(repaired).join(' ')}</p>${diff || false}</section>`;
}

function coverageSection({ summary, limits }: Coverage): Content {
  return section('What was covered', html`<p>${summary}</p>`, list(limits));
}

function exploredSection({ input, steps }: Explored): Content {
  const actions = describeInput(input).join(' ');
  const played = actions
    ? html`<pre>${actions}</pre>`
    : html`<p>The game was checked with no input.</p>`;
  return section('Input that the check found', list(steps), played);
}

function list(items: string[]): Content {
  return items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}
