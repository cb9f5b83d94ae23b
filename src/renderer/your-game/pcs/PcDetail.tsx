import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type uPlot from 'uplot';
import { brief } from '../../../common/sizes.ts';
import type { PcResult } from '../../../profile/pcs/result.ts';
import { describeSpread } from '../../../profile/pcs/wording.ts';
import { Chart, type ChartOptions } from '../../ui/Chart.tsx';
import { themeColor } from '../../ui/colors.ts';
import { Legend } from '../../ui/Legend.tsx';

/** In refreshes. A steady game's line then lies flat in the middle. */
const LEAST_TOP = 2;

export function PcDetail({ pc }: { pc: PcResult }): VNode {
  const { machineName, slowdown, busyShare, diagnoses, unavailable, frameTimesMs } = pc;
  const facts = [
    slowdown !== null && `Work takes ${brief(slowdown, 2)}× as long as here.`,
    busyShare !== null && `The page's thread is busy ${Math.round(100 * busyShare)}% of the time.`,
    describeSpread(pc),
    unavailable,
  ];
  return (
    <section class="pcs-detail" aria-label={`On ${machineName}`}>
      {frameTimesMs.length > 0 && <FrameChart pc={pc} />}
      <div>
        {diagnoses.map(({ id, title, detail, fix }) => (
          <p key={id}>
            <strong>{title}.</strong> {detail} <span class="muted">{fix}</span>
          </p>
        ))}
        <p class="hint">{facts.filter(Boolean).join(' ')}</p>
      </div>
    </section>
  );
}

function FrameChart({ pc: { frameTimesMs, refreshHz } }: { pc: PcResult }): VNode {
  const [accent, muted] = [themeColor('accent'), themeColor('muted')];
  const periodMs = 1000 / refreshHz;
  const options = useMemo(
    (): ChartOptions => ({
      scales: {
        y: { range: (_plot, _least, most) => [0, Math.max(LEAST_TOP * periodMs, most * 1.08)] },
      },
      axes: [{}, { values: (_plot, splits) => splits.map((ms) => `${ms} ms`), size: 50 }],
      series: [
        {},
        { stroke: muted, dash: [4, 4], points: { show: false } },
        { stroke: accent, width: 1.25, points: { show: false } },
      ],
    }),
    [accent, muted, periodMs],
  );
  const data = useMemo(
    (): uPlot.AlignedData => [
      frameTimesMs.map((_ms, index) => index + 1),
      frameTimesMs.map(() => periodMs),
      frameTimesMs,
    ],
    [frameTimesMs, periodMs],
  );
  return (
    <figure>
      <Chart label="The time of each frame" options={options} data={data} />
      <Legend
        items={[
          { label: 'Each frame in turn', color: accent, mark: 'line' },
          { label: 'One refresh', color: muted, mark: 'dashed' },
        ]}
      />
    </figure>
  );
}
