import { version } from '../../package.json';
import { type Content, Html, html } from './html.ts';

/** A report is one file that is safe to open and to pass on: it runs and fetches nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; media-src data:";

const STYLE = new Html(`
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #14161a);
  --panel: light-dark(#ffffff, #1c1f25);
  --line: light-dark(#d9dde3, #343943);
  --text: light-dark(#1b1f27, #e6e9ef);
  --muted: light-dark(#566070, #a0a8b6);
  --accent: light-dark(#1f62d0, #79aeff);
  --good: light-dark(#12713c, #5fd08d);
  --warn: light-dark(#8a5a00, #e8b64c);
  --bad: light-dark(#bd2a2a, #ff8b85);
}
body {
  max-width: 64rem; margin: 0 auto; padding: 2rem 1.25rem;
  background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 1.5rem; }
h2 { margin: 0 0 0.5rem; font-size: 1.1rem; }
section {
  margin: 1rem 0; padding: 1rem 1.25rem; overflow-x: auto;
  background: var(--panel); border: 1px solid var(--line); border-radius: 8px;
}
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.3rem 0.6rem; border-bottom: 1px solid var(--line); text-align: left; }
th, figcaption, footer, .muted { color: var(--muted); font-weight: 500; }
.figure { text-align: right; white-space: nowrap; }
.good { color: var(--good); } .warn { color: var(--warn); } .bad { color: var(--bad); }
pre { padding: 0.75rem; background: var(--page); border-radius: 6px; white-space: pre-wrap; }
figure { margin: 0; }
video { display: block; width: 100%; max-height: 80vh; border: 1px solid var(--line); border-radius: 4px; }
.grid { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); }
.chart { width: 100%; max-width: 45rem; }
.chart text { fill: var(--muted); font-size: 12px; }
.chart .rule { stroke: var(--line); }
.legend { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; }
`);

export interface ReportPage {
  title: string;
  /** One line under the title: what was run, and which kind of figures follow. */
  subtitle: string;
  /** Rules for what only this report has. */
  style?: Html;
  body: Content;
}

/** The whole text of a self-contained HTML file. */
export function reportPage({ title, subtitle, style, body }: ReportPage): string {
  return html`<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}${style}</style>
</head>
<body>
<header><h1>${title}</h1><p class="muted">${subtitle}</p></header>
<main>${body}</main>
<footer>Made by LoopLab ${version}</footer>
</body>
</html>
`.markup;
}

export function section(heading: string, ...body: Content[]): Html {
  return html`<section><h2>${heading}</h2>${body}</section>\n`;
}

/** Rows under a heading. The first `textColumns` align left, figures right. */
export function table(head: string[], rows: Content[][], textColumns: number = 1): Html {
  const kind = (column: number): string => (column < textColumns ? 'text' : 'figure');
  const headings = head.map((text, at) => html`<th scope="col" class="${kind(at)}">${text}</th>`);
  const lines = rows.map(
    (row) => html`<tr>${row.map((cell, at) => html`<td class="${kind(at)}">${cell}</td>`)}</tr>\n`,
  );
  return html`<table><thead><tr>${headings}</tr></thead><tbody>${lines}</tbody></table>`;
}
