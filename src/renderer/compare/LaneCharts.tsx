import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import type uPlot from 'uplot';
import { setupOf } from '../../lab/experiment.ts';
import { loopText } from '../../lab/figures.ts';
import { gameTimesS, longestFramesMs, spanEndsS } from '../../lab/series.ts';
import { Chart, type ChartOptions } from '../ui/Chart.tsx';
import { modelColor } from '../ui/colors.ts';
import { Legend, type LegendItem } from '../ui/Legend.tsx';
import { laneBatch } from './batches.ts';
import { lengthMs } from './playback.ts';

const SPANS = 200;
/** Lanes of one model share its colour, so each of them takes the next of these. */
const STROKES = [
  { mark: 'line', width: 1.25 },
  { mark: 'dashed', width: 1.5, dash: [5, 4] },
  { mark: 'thick-line', width: 3 },
  { mark: 'dot', width: 2, dash: [2, 6] },
] satisfies (uPlot.Series & Pick<LegendItem, 'mark'>)[];

const CHARTS = [
  { title: 'Game time, s', seriesOf: gameTimesS },
  { title: 'Longest frame, ms', seriesOf: longestFramesMs },
];

export const SECONDS_AXIS: uPlot.Axis = { values: (_chart, ticks) => ticks.map((s) => `${s} s`) };
export const FROM_ZERO: uPlot.Scale = { range: (_chart, _min, max) => [0, (max || 1) * 1.05] };

export function LaneCharts(): VNode {
  const lines = useComputed(() => {
    const { experiment } = laneBatch.value;
    const setups = experiment.lanes.map((lane) => ({ lane, ...setupOf(experiment, lane) }));
    return setups.map(({ lane, loop, pc }, index) => {
      const twins = setups.slice(0, index).filter((other) => other.loop.model === loop.model);
      const stroke = STROKES[twins.length % STROKES.length] as (typeof STROKES)[number];
      const label = `${index + 1}. ${loopText(lane)} on ${pc.name}`;
      return { ...stroke, label, color: modelColor(loop.model) };
    });
  });
  const options = useComputed(
    (): ChartOptions => ({
      axes: [SECONDS_AXIS],
      padding: [8, 16, 0, 0],
      scales: { y: FROM_ZERO },
      series: [
        {},
        ...lines.value.map((line) => ({
          ...line,
          stroke: line.color,
          spanGaps: true,
          points: { show: false },
        })),
      ],
    }),
  );
  const data = useComputed(() => {
    const timelines = laneBatch.value.timelines.value;
    const durationMs = lengthMs(timelines);
    return (
      timelines &&
      CHARTS.map(({ title, seriesOf }) => {
        const series = timelines.map((timeline) => seriesOf(timeline, durationMs, SPANS));
        return { title, columns: [spanEndsS(durationMs, SPANS), ...series] as uPlot.AlignedData };
      })
    );
  });
  return (
    <>
      <div class="compare-charts">
        {data.value?.map(({ title, columns }) => (
          <figure key={title}>
            <figcaption class="hint">{title}</figcaption>
            <Chart label={`${title}, in each lane`} options={options.value} data={columns} />
          </figure>
        ))}
      </div>
      <Legend items={lines.value} />
    </>
  );
}
