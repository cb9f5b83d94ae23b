import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type uPlot from 'uplot';
import type { CheckResult, RateSpeed } from '../../../check/result.ts';
import { formatSpeed } from '../../../check/wording.ts';
import { RATES_HZ } from '../../../measure/rates.ts';
import { Chart, type ChartOptions } from '../../ui/Chart.tsx';
import { themeColor } from '../../ui/colors.ts';
import { Kind, Stat } from '../../ui/figures.tsx';
import { Legend } from '../../ui/Legend.tsx';

/** So that a correct game's line lies flat in the middle, and its noise is not blown up. */
const LEAST_TOP_SPEED = 2;

export function Speeds({
  result,
}: {
  result: Pick<CheckResult, 'rates' | 'hitchSpeed' | 'repaired'>;
}): VNode {
  const { rates, hitchSpeed, repaired } = result;
  const [accent, muted, good] = [themeColor('accent'), themeColor('muted'), themeColor('good')];
  const options = useMemo(() => chartOptions(accent, muted, good), [accent, muted, good]);
  const data = useMemo(
    (): uPlot.AlignedData => [
      RATES_HZ,
      RATES_HZ.map(() => 1),
      speedsOf(repaired?.rates ?? []),
      speedsOf(rates),
    ],
    [rates, repaired],
  );
  const figures = [
    ...rates.map(({ hz, speed }) => ({
      label: `${hz} Hz`,
      speed,
      hint: `Speed at ${hz} Hz, relative to 60 Hz`,
    })),
    {
      label: 'Hitches',
      speed: hitchSpeed,
      hint: 'Progress at 60 Hz with stalls of 100 ms. Losing that time is not a fault.',
    },
  ];
  return (
    <section class="panel check-speeds">
      <div class="row">
        <h3>Speed against refresh rate</h3>
        <Kind of="simulated" />
        <span class="spacer" />
        <Legend
          items={[
            { label: 'Differs most', color: accent, mark: 'thick-line' },
            ...(repaired ? [{ label: 'Repaired', color: good, mark: 'line' as const }] : []),
            { label: 'As at 60 Hz', color: muted, mark: 'dashed' },
          ]}
        />
      </div>
      <Chart
        label="Speed against refresh rate. The figures follow."
        options={options}
        data={data}
      />
      <dl class="stats">
        {figures.map(({ label, speed, hint }) => (
          <Stat
            key={label}
            label={label}
            value={speed === null ? undefined : formatSpeed(speed)}
            hint={
              speed === null
                ? 'In this run it moved too briefly, or too differently, to compare.'
                : hint
            }
          />
        ))}
      </dl>
    </section>
  );
}

function speedsOf(rates: RateSpeed[]): (number | null)[] {
  return RATES_HZ.map((hz) => rates.find((rate) => rate.hz === hz)?.speed ?? null);
}

function chartOptions(accent: string, muted: string, good: string): ChartOptions {
  return {
    scales: {
      x: { range: [20, 250] },
      y: { range: (_plot, _least, most) => [0, Math.max(LEAST_TOP_SPEED, most * 1.08)] },
    },
    axes: [
      {
        splits: () => RATES_HZ,
        values: (_plot, splits) => splits.map(String),
        label: 'Refresh rate (Hz)',
      },
      { values: (_plot, splits) => splits.map((speed) => `${speed}×`), size: 36 },
    ],
    series: [
      {},
      { stroke: muted, dash: [4, 4], points: { show: false } },
      { stroke: good, width: 1.25, spanGaps: true, points: { show: false } },
      { stroke: accent, width: 2.5, spanGaps: true, points: { show: true, size: 7, fill: accent } },
    ],
  };
}
