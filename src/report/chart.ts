import { type Html, html } from './html.ts';

const WIDTH = 720;
const PLOT = { left: 56, right: WIDTH - 20, top: 28, bottom: 236 };
const LINE_CHART_HEIGHT = 280;
const BAR = { left: 200, right: WIDTH - 110, rowHeight: 26, thickness: 16 };
/** Each line has its own dashes, so that colour is never all that tells lines apart. */
const DASHES = ['none', '8 4', '2 3', '10 3 2 3', '4 4', '14 4'];

export interface ChartLine {
  label: string;
  /** Any CSS colour, such as `var(--accent)`. */
  colour: string;
  points: { x: number; y: number }[];
}

export interface LineChart {
  /** What the chart shows, for screen readers. */
  title: string;
  xLabel: string;
  yLabel: string;
  /** Where the x axis is labelled. Round numbers if left out. */
  xTicks?: number[];
  lines: ChartLine[];
}

export interface Bar {
  label: string;
  colour: string;
  value: number;
  /** The value as it should read, with its unit. */
  text: string;
}

/** Lines over axes that start at zero, with a legend. */
export function lineChart({ title, xLabel, yLabel, xTicks, lines }: LineChart): Html {
  const points = lines.flatMap((line) => line.points);
  const xs = xTicks ?? roundTicks(points.map((point) => point.x));
  const ys = roundTicks(points.map((point) => point.y));
  const toX = scale(largest(xs), PLOT.left, PLOT.right);
  const toY = scale(largest(ys), PLOT.bottom, PLOT.top);
  const paths = lines.map((line, index) => {
    const path = line.points.map(({ x, y }) => `${toX(x)},${toY(y)}`).join(' ');
    return stroke(line, index, path);
  });
  const legend = lines.map(
    (line, index) =>
      html`<span><svg width="28" height="10" aria-hidden="true">${stroke(line, index, '0,5 28,5')}</svg> ${line.label}</span>`,
  );
  return html`<figure>
<svg class="chart" viewBox="0 0 ${WIDTH} ${LINE_CHART_HEIGHT}" role="img" aria-label="${title}">
${ys.map((y) => html`<path class="rule" d="M${PLOT.left} ${toY(y)}H${PLOT.right}"/>`)}
${ys.map((y) => label(PLOT.left - 8, toY(y) + 4, 'end', y))}
${xs.map((x) => label(toX(x), PLOT.bottom + 18, 'middle', x))}
${label(0, 12, 'start', yLabel)}${label(PLOT.right, LINE_CHART_HEIGHT - 6, 'end', xLabel)}
${paths}
</svg>
<figcaption class="legend">${legend}</figcaption>
</figure>`;
}

/** One labelled horizontal bar for each value. */
export function barChart(title: string, bars: Bar[]): Html {
  const toLength = scale(largest(bars.map((bar) => bar.value)), 0, BAR.right - BAR.left);
  const rows = bars.map((bar, index) => {
    const top = index * BAR.rowHeight;
    const baseline = top + BAR.thickness - 4;
    const length = toLength(bar.value);
    return html`${label(BAR.left - 8, baseline, 'end', bar.label)}
<rect x="${BAR.left}" y="${top}" width="${length}" height="${BAR.thickness}" rx="2" style="fill:${bar.colour}"/>
${label(BAR.left + length + 8, baseline, 'start', bar.text)}`;
  });
  const height = bars.length * BAR.rowHeight;
  return html`<svg class="chart" viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${title}">${rows}</svg>`;
}

function stroke(line: ChartLine, index: number, points: string): Html {
  const dashes = DASHES[index % DASHES.length];
  return html`<polyline points="${points}" fill="none" stroke-width="2" stroke-linejoin="round" stroke-dasharray="${dashes}" style="stroke:${line.colour}"/>`;
}

function label(x: number, y: number, anchor: string, text: string | number): Html {
  return html`<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;
}

/** The top of an axis; 1 when there is nothing above zero to draw. */
function largest(values: number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0) || 1;
}

function scale(max: number, from: number, to: number): (value: number) => number {
  return (value) => Math.round((from + (value / max) * (to - from)) * 10) / 10;
}

/** At most six round numbers from zero that cover `values`. */
function roundTicks(values: number[]): number[] {
  const max = largest(values);
  const magnitude = 10 ** Math.floor(Math.log10(max / 5));
  const step = magnitude * ([1, 2, 5].find((unit) => unit * magnitude * 5 >= max) ?? 10);
  const count = Math.ceil(max / step) + 1;
  return Array.from({ length: count }, (_, index) => Number((index * step).toPrecision(6)));
}
