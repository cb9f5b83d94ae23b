import type { VNode } from 'preact';
import { modelColor, themeColor } from '../ui/colors.ts';
import { Legend } from '../ui/Legend.tsx';
import type { FrameHistory, WorkSpan } from './history.ts';
import { liveFigures } from './monitor.ts';
import { live } from './state.ts';

const FRAMES_SHOWN = 8;
/** Frames further back than this are not recent, as when the `event` model has slept. */
const LONGEST_WINDOW_MS = 2500;
/** The drawing is this many units wide, whatever its size on screen. */
const WIDTH = 1000;
/** Work too short to see is drawn this wide. */
const LEAST_WIDTH = 4;
const ROWS = ['input', 'update', 'render', 'sleep'] as const;

type TimelineRow = (typeof ROWS)[number] | 'stall';
type TimeSpan = Pick<WorkSpan, 'startMs' | 'endMs'>;

/** The last few frames, with a row for each thing that a frame does. */
export function Timeline(): VNode {
  const { model } = live.value;
  const { window, starts, rows } = layOut(liveFigures.value?.history, model === 'async');
  const x = (ms: number): number =>
    (WIDTH * (ms - window.startMs)) / (window.endMs - window.startMs);
  const bars = (intervals: TimeSpan[], row: number): string =>
    intervals
      .map(({ startMs, endMs }) => {
        // The gap keeps updates that follow each other apart.
        const width = Math.max(LEAST_WIDTH, x(endMs) - x(startMs) - 2).toFixed(1);
        return `M${x(startMs).toFixed(1)} ${row + 0.15}h${width}v.7h-${width}z`;
      })
      .join('');

  return (
    <section class="panel live-chart">
      <header class="row">
        <h2 class="spacer">Last {(window.endMs - window.startMs).toFixed(0)} ms</h2>
        <Legend
          items={[
            { label: 'frame start', color: themeColor('muted'), mark: 'dashed' },
            { label: 'stall', color: themeColor('bad'), mark: 'block' },
          ]}
        />
      </header>
      <div class="live-timeline" role="img" aria-label="A timeline of the last few frames">
        <div class="hint">
          {ROWS.map((row) => (
            <span key={row}>{row === 'update' && model === 'async' ? 'worker' : row}</span>
          ))}
        </div>
        <svg viewBox={`0 0 ${WIDTH} ${ROWS.length}`} preserveAspectRatio="none" aria-hidden="true">
          <path
            class="live-starts"
            d={starts.map((ms) => `M${x(ms).toFixed(1)} 0v${ROWS.length}`).join('')}
          />
          <path fill="var(--warn)" d={bars(rows.input, 0)} />
          <path fill={modelColor(model)} d={bars(rows.update, 1)} />
          <path fill="var(--text)" d={bars(rows.render, 2)} />
          <path fill="var(--line)" d={bars(rows.sleep, 3)} />
          <path fill="var(--bad)" d={ROWS.map((_, row) => bars(rows.stall, row)).join('')} />
        </svg>
      </div>
    </section>
  );
}

interface Layout {
  window: TimeSpan;
  starts: number[];
  rows: Record<TimelineRow, TimeSpan[]>;
}

function layOut(history: FrameHistory | undefined, updatesOnWorker: boolean): Layout {
  const allSpans = history?.spans.list() ?? [];
  const endMs = allSpans.findLast(({ kind }) => kind !== 'input')?.endMs ?? 0;
  const frames = history?.frames.list().slice(-FRAMES_SHOWN) ?? [];
  const recent = frames.filter((frame) => frame.startMs > endMs - LONGEST_WINDOW_MS);
  const starts = recent.map((frame) => frame.startMs);
  const window = { startMs: Math.min(starts[0] ?? 0, endMs - 1), endMs };

  const rows: Layout['rows'] = { input: [], update: [], render: [], sleep: [], stall: [] };
  let busyUntilMs = window.startMs;
  for (const span of allSpans.filter((span) => span.endMs >= window.startMs)) {
    rows[span.kind].push(span);
    if (span.kind === 'input' || (span.kind === 'update' && updatesOnWorker)) continue;
    // Shorter gaps are the loop's own bookkeeping.
    if (span.startMs - busyUntilMs > 0.2)
      rows.sleep.push({ startMs: busyUntilMs, endMs: span.startMs });
    busyUntilMs = span.endMs;
  }
  return { window, starts, rows };
}
