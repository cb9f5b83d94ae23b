import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { themeColor } from './colors.ts';

const CHART_FONT = '10.5px "Inter Variable", system-ui, sans-serif';

export type ChartOptions = Omit<uPlot.Options, 'width' | 'height'>;

interface ChartProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  /** A new object builds the chart anew, so make it with `useMemo` or `useComputed`. */
  options: ChartOptions;
  data: uPlot.AlignedData;
}

/** A uPlot chart in the app's theme. It fills a flex column, and has no legend of its own. */
export function Chart({ label, options, data }: ChartProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  const latestData = useRef(data);
  latestData.current = data;
  const [text, line] = [themeColor('muted'), themeColor('line')];

  useEffect(() => {
    const element = host.current;
    if (!element) return;
    const size = (): { width: number; height: number } => ({
      width: element.clientWidth,
      height: element.clientHeight,
    });
    const chart = new uPlot(
      { ...themed(options, text, line), ...size() },
      latestData.current,
      element,
    );
    const resizes = new ResizeObserver(() => chart.setSize(size()));
    resizes.observe(element);
    plot.current = chart;
    return () => {
      resizes.disconnect();
      chart.destroy();
    };
  }, [options, text, line]);
  useEffect(() => plot.current?.setData(data), [data]);

  return <div class="chart" ref={host} role="img" aria-label={label} />;
}

function themed(options: ChartOptions, text: string, line: string): ChartOptions {
  const look: uPlot.Axis = {
    stroke: text,
    font: CHART_FONT,
    labelFont: CHART_FONT,
    labelSize: 14,
    gap: 4,
    ticks: { show: false },
    grid: { stroke: line, width: 1 },
  };
  const [x, y, ...more] = options.axes ?? [];
  return {
    legend: { show: false },
    cursor: { show: false },
    padding: [8, 8, 0, 0],
    ...options,
    scales: { ...options.scales, x: { time: false, ...options.scales?.x } },
    axes: [{ size: 20, ...x }, { size: 44, space: 22, ...y }, ...more].map((axis) => ({
      ...look,
      ...axis,
    })),
  };
}
