import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import type uPlot from 'uplot';
import { Chart, type ChartOptions } from '../ui/Chart.tsx';
import { modelColor, themeColor } from '../ui/colors.ts';
import { Legend } from '../ui/Legend.tsx';
import { HISTORY_FRAMES } from './history.ts';
import { liveFigures } from './monitor.ts';
import { live } from './state.ts';

/** Fixed tops for the scale, so that it does not twitch with every frame. */
const CEILINGS_MS = [2, 5, 10, 20, 40, 80, 150, 300, 600, 1200, 2500];

export function FrameChart(): VNode {
  const model = useComputed(() => live.value.model);
  const colors = useComputed(() => ({
    raw: themeColor('muted'),
    used: modelColor(model.value),
    clamp: themeColor('bad'),
  }));
  const options = useComputed(
    (): ChartOptions => ({
      scales: { x: { range: [1 - HISTORY_FRAMES, 0] }, y: { range: scaleToFrames } },
      axes: [{ show: false }, { size: 36 }],
      padding: [8, 0, 8, 0],
      series: [
        {},
        { stroke: colors.value.raw, width: 1, points: { show: false } },
        { stroke: colors.value.used, width: 2, points: { show: false } },
        { stroke: colors.value.clamp, dash: [4, 3], auto: false, points: { show: false } },
      ],
    }),
  );

  const { maxDeltaMs } = live.value;
  const frames = liveFigures.value?.history.frames.list() ?? [];
  const data: uPlot.AlignedData = [
    frames.map((_, index) => index + 1 - frames.length),
    frames.map((frame) => frame.rawDeltaMs),
    frames.map((frame) => frame.usedDeltaMs),
    frames.map(() => maxDeltaMs),
  ];
  const longestMs = Math.max(
    0,
    ...frames.map((frame) => Math.max(frame.rawDeltaMs ?? 0, frame.usedDeltaMs)),
  );
  const clampShows = maxDeltaMs <= ceilingFor(longestMs);
  return (
    <section class="panel live-chart">
      <header class="row">
        <h2 class="spacer">Frame time, ms</h2>
        <Legend
          items={[
            { label: 'raw', color: colors.value.raw, mark: 'line' },
            { label: 'used', color: colors.value.used, mark: 'thick-line' },
            {
              label: `clamp ${maxDeltaMs}${clampShows ? '' : ' ↑'}`,
              color: colors.value.clamp,
              mark: 'dashed',
            },
          ]}
        />
      </header>
      <Chart
        label={`Raw and used deltas of the last ${HISTORY_FRAMES} frames`}
        options={options.value}
        data={data}
      />
    </section>
  );
}

function ceilingFor(longestMs: number): number {
  return CEILINGS_MS.find((ms) => ms >= longestMs * 1.1) ?? longestMs * 1.1;
}

function scaleToFrames(_chart: uPlot, _min: number, longestMs: number | null): uPlot.Range.MinMax {
  return [0, ceilingFor(longestMs ?? 16)];
}
