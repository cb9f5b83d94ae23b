import { labelOf } from '../../measure/code/code.ts';
import { type Content, html } from '../../report/html.ts';
import { section, table } from '../../report/page.ts';
import type { ProjectResult } from '../project/verdict.ts';

export function scenariosSection({ scenarios }: Pick<ProjectResult, 'scenarios'>): Content {
  return listed(
    'Scenarios',
    ['Name', 'Verdict', 'Grounds', 'Covered'],
    scenarios.map(({ name, verdict, summary, coverage }) => [
      name,
      verdict,
      summary,
      [coverage.summary, ...coverage.limits].join(' '),
    ]),
  );
}

export function acceptedSections({
  accepted,
  unmatched,
}: Pick<ProjectResult, 'accepted' | 'unmatched'>): Content {
  return [
    listed(
      'Accepted lines',
      ['Line', 'Code', 'Reason'],
      accepted.map((line) => [labelOf(line), html`<code>${line.code}</code>`, line.reason]),
    ),
    listed(
      'Accepted, but matching no line',
      ['File', 'Code', 'Why'],
      unmatched.map(({ file, code, problem }) => [file, html`<code>${code}</code>`, problem]),
    ),
  ];
}

function listed(heading: string, head: string[], rows: Content[][]): Content {
  return rows.length > 0 && section(heading, table(head, rows, head.length));
}
