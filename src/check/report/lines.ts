import { type Content, Html, html } from '../../report/html.ts';
import { section } from '../../report/page.ts';
import { type CodeToken, excerptRows, highlight } from '../highlight.ts';
import { lineRemarks, linesHeading, STATUSES } from '../line-wording.ts';
import type { CheckResult, Line } from '../result.ts';
import type { Advice } from '../wording.ts';

export const LINES_STYLE = new Html(`
code, pre { font: 13px/1.55 ui-monospace, "Cascadia Mono", Menlo, Consolas, monospace; tab-size: 2; }
article { margin-top: 0.9rem; padding-top: 0.9rem; border-top: 1px solid var(--line); }
article h3 { display: inline; margin: 0 0.6rem 0 0.4rem; }
article p { margin: 0.35rem 0 0; }
.status { padding: 0 0.5rem; border: 1px solid; border-radius: 1rem; font-size: 12px; white-space: nowrap; }
.suspected .status { border-style: dashed; }
.confirmed { --tone: var(--bad); } .suspected { --tone: var(--warn); }
.status, .faulty > :first-child { color: var(--tone); font-weight: 600; }
.excerpt { margin-top: 0.5rem; overflow: hidden; border: 1px solid var(--line); border-radius: 6px; background: var(--page); }
.excerpt > div { display: grid; grid-template-columns: 3.5rem minmax(0, 1fr); gap: 0.75rem; padding-right: 0.5rem; }
.excerpt code { white-space: pre-wrap; line-break: anywhere; }
.gutter { color: var(--muted); text-align: right; user-select: none; }
.faulty { box-shadow: inset 3px 0 var(--tone); background: color-mix(in srgb, var(--tone) 7%, transparent); }
mark { background: none; color: inherit; text-decoration: underline wavy var(--tone) 1px; text-underline-offset: 3px; }
.excerpt > .fix { align-items: baseline; padding-block: 0.35rem; border-top: 1px solid var(--line); background: var(--panel); }
.fix .gutter { color: var(--good); font-weight: 600; }
.fix > code + code { user-select: all; }
.token-keyword { color: light-dark(#8636c2, #cfa3ff); }
.token-string { color: var(--good); }
.token-class { color: var(--accent); }
.token-comment { color: var(--muted); font-style: italic; }
`);

export function linesSection({ lines }: Pick<CheckResult, 'lines'>): Html {
  return section(linesHeading(lines), lines.map(lineArticle));
}

export function adviceBlock({ cause, fix, code }: Advice): Content {
  return html`<p><strong>${cause}</strong> ${fix}</p><pre>${spans(highlight(code))}</pre>`;
}

function lineArticle(line: Line): Content {
  const { name, meaning } = STATUSES[line.status];
  const rows = excerptRows(line).map(
    ({ number, isFaulty, before, marked, after }) =>
      html`<div class="${isFaulty && 'faulty'}"><code class="gutter">${number}</code><code>${spans(before)}${isFaulty && html`<mark>${spans(marked)}</mark>`}${spans(after)}</code></div>`,
  );
  const fix = line.isRewrite
    ? html`<code>${spans(highlight(line.fix))}</code>`
    : html`<span>${line.fix}</span>`;
  return html`<article class="${line.status}">
<span class="status" title="${meaning}">${name}</span><h3><code>${line.file}:${line.line}</code></h3> ${line.summary}
<div class="excerpt">${rows}<div class="fix"><code class="gutter">Fix</code>${fix}</div></div>
${lineRemarks(line).map((remark) => html`<p class="muted">${remark}</p>`)}</article>\n`;
}

export function spans(tokens: CodeToken[]): Content {
  return tokens.map(({ text, kind }) => html`<span class="token-${kind}">${text}</span>`);
}
