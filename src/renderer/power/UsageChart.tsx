import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { Chart, type ChartOptions } from '../ui/Chart.tsx';
import { themeColor } from '../ui/colors.ts';
import { Legend, type LegendItem } from '../ui/Legend.tsx';
import { plugMovedMs } from './machine.ts';
import { HISTORY_S, type LiveUsage } from './use-usage.ts';

/** CPU over the last minute, with a dot where the plug last went in or came out. */
export function UsageChart({ history }: { history: readonly LiveUsage[] }): VNode {
  const colors = useComputed(() => ({ cpu: themeColor('accent'), plug: themeColor('warn') }));
  const options = useComputed((): ChartOptions => {
    const { cpu, plug } = colors.value;
    return {
      scales: {
        x: { range: [-HISTORY_S, 0] },
        y: { range: (_chart, _min, max) => [0, Math.max(10, 1.1 * (max ?? 0))] },
      },
      axes: [{ show: false }, { size: 30, space: 16 }],
      padding: [6, 4, 6, 0],
      series: [
        {},
        { stroke: cpu, width: 1.5, points: { show: false } },
        { stroke: plug, points: { show: true, size: 7, fill: plug } },
      ],
    };
  });

  const nowMs = history.at(-1)?.timeMs ?? 0;
  const movedMs = plugMovedMs.value ?? Infinity;
  const movedAt = history.findIndex(({ timeMs }) => timeMs >= movedMs);
  const legend: LegendItem[] = [
    { label: 'CPU, last minute', color: colors.value.cpu, mark: 'line' },
  ];
  if (movedAt > 0) legend.push({ label: 'plug moved', color: colors.value.plug, mark: 'dot' });
  return (
    <div class="power-history">
      <Legend items={legend} />
      <Chart
        label="CPU use over the last minute"
        options={options.value}
        data={[
          history.map(({ timeMs }) => (timeMs - nowMs) / 1000),
          history.map(({ cpuPercent }) => cpuPercent),
          history.map(({ cpuPercent }, index) =>
            index > 0 && index === movedAt ? cpuPercent : null,
          ),
        ]}
      />
    </div>
  );
}
