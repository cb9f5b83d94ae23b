import { MODEL_COLORS } from '../../common/model-colors.ts';
import { barChart, lineChart } from '../../report/chart.ts';
import { type Content, type Html, html } from '../../report/html.ts';
import { reportPage, section, table } from '../../report/page.ts';
import { findScene } from '../../scenes/index.ts';
import { adviceOn, byMachine, type LoopAdvice } from '../advice.ts';
import { type Experiment, machineOf } from '../experiment.ts';
import { FIGURES, figureText, glossary, loopText, runText, stateText } from '../figures.ts';
import { describeTuning } from '../loops.ts';
import { notesOn, summaryOf } from '../notes.ts';
import { gameTimesS, longestFramesMs, spanEndsS } from '../series.ts';
import type { Result, SimulatedRun } from '../simulate.ts';

/** About one point for every three pixels of a chart. */
const CHART_SPANS = 200;

export interface ReportContents {
  experiment: Experiment;
  /** The experiment's lanes, to chart over time. May be empty. */
  runs: readonly SimulatedRun[];
  /** Rows to list by machine. May be empty. */
  scoreboard: readonly Result[];
  /** Part of a scoreboard gives no advice, which would rest on part of the evidence. */
  isScoreboardPartial?: boolean;
  /** Says what the report was meant to hold and does not. */
  omission?: string | undefined;
}

/** One HTML file that needs nothing else. */
export function toReport(comparison: ReportContents): string {
  const { experiment, runs, scoreboard, omission } = comparison;
  const results = [...runs.map((run) => run.result), ...scoreboard];
  const warnings = [omission ?? [], notesOn(experiment, results)].flat();
  return reportPage({
    title: 'Game loops compared',
    subtitle: `Every figure is simulated. ${describe(experiment)}`,
    body: [
      warnings.map((warning) => html`<p class="warn">${warning}</p>`),
      runs.length > 0 && lanesSections(runs),
      byMachine(scoreboard).map((rows) => machineSection(rows, comparison)),
      section('What the figures mean', list(glossary(results))),
    ],
  });
}

function describe({ scene, bodies, seed, costs }: Experiment): string {
  const { name, bodies: range } = findScene(scene);
  const given = describeTuning(costs);
  return `${name}${range ? ` of ${bodies ?? range.default} bodies` : ''}, seed ${seed}${given && `; ${given}`}.`;
}

function lanesSections(runs: readonly SimulatedRun[]): Content {
  const results = runs.map((run) => run.result);
  const durationMs = Math.max(...runs.map((run) => run.timeline.durationMs));
  const xs = spanEndsS(durationMs, CHART_SPANS);
  const chart = (yLabel: string, seriesOf: typeof gameTimesS): Html =>
    lineChart({
      title: `${yLabel}, over real time`,
      xLabel: 'Real time, s',
      yLabel,
      lines: runs.map(({ timeline, result }) => ({
        label: runText(result),
        colour: colourOf(result),
        points: seriesOf(timeline, durationMs, CHART_SPANS).flatMap((y, span) =>
          y === null ? [] : { x: xs[span] ?? 0, y },
        ),
      })),
    });
  return [
    section('Lanes', figuresTable(results, runText), faultList(results, runText)),
    section('Does it keep time?', chart('Game time, s', gameTimesS)),
    section('Is it smooth?', chart('Longest frame, ms', longestFramesMs)),
  ];
}

function machineSection(
  rows: [Result, ...Result[]],
  { experiment, scoreboard, isScoreboardPartial }: ReportContents,
): Html {
  const pc = machineOf(experiment, rows[0].machine);
  const advice = isScoreboardPartial || rows.length < 2 ? undefined : adviceOn(pc.id, scoreboard);
  const bars = rows.map((row) => ({
    label: row.loop,
    colour: colourOf(row),
    value: row.gameSpeed,
    text: `${row.gameSpeed.toFixed(2)}× speed`,
  }));
  return section(
    pc.name,
    html`<p class="muted">${summaryOf(experiment, pc)}</p>`,
    advice && adviceParagraphs(advice),
    barChart(`Game speed on ${pc.name}`, bars),
    figuresTable(rows, loopText),
    faultList(rows, loopText),
  );
}

function adviceParagraphs({ best, reason, whyNot }: LoopAdvice): Content {
  return [
    html`<p><strong>Best here: ${best.loop}.</strong> ${reason}</p>`,
    whyNot.length > 0 && html`<p>Why not another?</p>${list(whyNot)}`,
  ];
}

function figuresTable(results: readonly Result[], name: (result: Result) => string): Html {
  const head = FIGURES.map(({ label, short = label }) => short);
  const units = FIGURES.map(({ unit }) => html`<span class="muted">${unit}</span>`);
  const rows = results.map((result) => [
    html`<div style="min-width:9em">${name(result)}</div>`,
    ...FIGURES.map((figure) => figureText(result, figure) ?? 'unavailable'),
    html`<span class="${result.matchesReference ? 'good' : 'bad'}">${stateText(result)}</span>`,
  ]);
  const figures = table(['Loop', ...head, 'State'], [['', ...units, ''], ...rows]);
  return html`<div style="font-size:13px">${figures}</div>`;
}

function faultList(results: readonly Result[], name: (result: Result) => string): Content {
  const items = results.flatMap((result) =>
    result.diagnoses.map(
      ({ title, detail, fix }) =>
        html`<li><strong>${name(result)}: <span class="warn">${title}.</span></strong> ${detail} <em>${fix}</em></li>`,
    ),
  );
  return items.length > 0 && html`<ul>${items}</ul>`;
}

function list(lines: readonly string[]): Html {
  return html`<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}

function colourOf({ model }: Result): string {
  return `light-dark(${MODEL_COLORS[model].light}, ${MODEL_COLORS[model].dark})`;
}
