import { posix } from 'node:path';
import { labelOf } from '../../measure/code/code.ts';
import { type Content, html } from '../../report/html.ts';
import { describeRepaired, linesHeading } from '../line-wording.ts';
import { faultsOf } from '../project/rebuild.ts';
import type { ProjectResult } from '../project/verdict.ts';
import type { Line } from '../result.ts';
import { describeFinding, VERDICT_TITLES } from '../wording.ts';
import { type CiNotice, RULE_TITLES } from './notices.ts';

/** GitHub drops a summary of over 1 MiB whole. These keep the worst case under that. */
const MOST_ROWS = 40;
const LONGEST_CELL = 300;
const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' };

/** GitHub shows this many annotations of each level for a step, and drops the rest unsaid. */
const MOST_ANNOTATIONS = 10;

/** Workflow commands for all the notices. `folder` is the project's, in the checkout. */
export function toAnnotations(notices: CiNotice[], folder: string): string[] {
  return Object.entries(COMMANDS).flatMap(([level, command]) => {
    const all = notices.filter((notice) => notice.level === level);
    if (all.length <= MOST_ANNOTATIONS) return all.map((one) => toAnnotation(one, folder));
    const [shown, rest] = [all.slice(0, MOST_ANNOTATIONS - 1), all.slice(MOST_ANNOTATIONS - 1)];
    const places = rest
      .slice(0, MOST_ROWS)
      .map(
        ({ file, line, rule }) => `${line ? `${file}:${line.line}` : file}  ${RULE_TITLES[rule]}`,
      );
    const text = [`${rest.length} more than GitHub shows. The job summary has details.`, ...places];
    return [
      ...shown.map((one) => toAnnotation(one, folder)),
      `::${command} title=LoopLab::${escaped(text.join('\n'))}`,
    ];
  });
}

/** The workflow command that puts a notice on its line. */
export function toAnnotation({ rule, level, text, file, line }: CiNotice, folder: string): string {
  const fields = {
    file: posix.join(folder, file),
    ...(line && { line: line.line, col: line.column }),
    title: `LoopLab: ${RULE_TITLES[rule]}`,
  };
  const properties = Object.entries(fields).map(
    ([name, value]) => `${name}=${escaped(String(value)).replace(/[:,]/g, encodeURIComponent)}`,
  );
  return `::${COMMANDS[level]} ${properties.join(',')}::${escaped(text)}`;
}

function escaped(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent).replace(/[\p{Cc}\u2028\u2029]/gu, '\uFFFD');
}

/** A job summary. It is blocks of HTML, inside which Markdown means nothing. */
export function toJobSummary(result: ProjectResult): string {
  const { verdict, summary, lines, accepted, unmatched, scenarios, notes } = result;
  const blocks = [
    html`<h2>LoopLab: ${VERDICT_TITLES[verdict]}</h2><p>${summary.slice(0, 10 * LONGEST_CELL)}</p>`,
    table(
      linesHeading(lines),
      ['Line', 'Code', 'Fault', 'Fix'],
      lines.map((line) => [
        placeOf(line),
        code(line.code),
        cut(`${line.summary} (${line.status})`),
        line.isRewrite ? code(line.fix) : cut(line.fix),
      ]),
    ),
    result.repaired && html`<p>${cut(describeRepaired(result.repaired).join(' '))}</p>`,
    table(
      'Drawn, with no line to name',
      ['Finding'],
      faultsOf(result).findings.map((finding) => [cut(describeFinding(finding))]),
    ),
    table(
      'Risks',
      ['Risk', 'Place', 'What happens', 'Fix'],
      result.risks.map(({ id, path, file, line, summary, fix }) => [
        id,
        line ? code(`${path ?? file}:${line}`) : '',
        cut(summary),
        cut(fix),
      ]),
    ),
    table(
      'Scenarios',
      ['Name', 'Verdict', 'Grounds'],
      scenarios.filter(({ name }) => name).map((one) => [one.name, one.verdict, cut(one.summary)]),
    ),
    table(
      'Accepted',
      ['Line', 'Code', 'Reason'],
      accepted.map((line) => [placeOf(line), code(line.code), cut(line.reason)]),
    ),
    table(
      'Accepted, but matching no line',
      ['File', 'Code', 'Why'],
      unmatched.map((entry) => [code(entry.file), code(entry.code), cut(entry.problem)]),
    ),
    table(
      'Notes',
      ['Note'],
      notes.map((note) => [cut(note)]),
    ),
  ];
  return blocks.map((block) => (block ? `${inert(html`${block}`.markup)}\n\n` : '')).join('');
}

function table(heading: string, head: string[], rows: Content[][]): Content {
  if (rows.length === 0) return false;
  const shown = rows
    .slice(0, MOST_ROWS)
    .map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  const more = rows.length > MOST_ROWS && html`<p>And ${rows.length - MOST_ROWS} more.</p>`;
  return html`<h3>${heading}</h3><table><tr>${head.map((cell) => html`<th>${cell}</th>`)}</tr>${shown}</table>${more}`;
}

function placeOf(line: Line): Content {
  return code(labelOf({ ...line, file: line.path ?? line.file }));
}

function code(text: string): Content {
  return html`<code>${cut(text)}</code>`;
}

function cut(text: string): string {
  return text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text;
}

/** A blank line would end the block, and Markdown would apply again. */
function inert(markup: string): string {
  return markup.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}
