import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Finding, Moment } from '../../../check/result.ts';
import { describeFinding, formatSeconds } from '../../../check/wording.ts';
import type { InputScript } from '../../../game/input.ts';
import { type Film, intervalAt, PICTURE_MS, type Span } from '../../../replay/film.ts';
import { inputMarks } from '../../../replay/input-marks.ts';
import { isPlainRate } from '../../../replay/pane.ts';
import { frameOutline, longestFrameMs, shareOf, spread, ticksMs } from './lanes.ts';
import type { Playback } from './playback.ts';
import type { Replay } from './replay.ts';

/** More controls than this are seldom held at once, and would crowd out the panes. */
const MOST_INPUT_ROWS = 3;
/** As many as fit side by side in the narrowest window. The arrows below reach the rest. */
const MOST_MARKERS = 24;

export interface TimelineProps {
  replay: Replay;
  findings: Finding[];
  partsAt: Moment | null;
}

/** Lanes on one axis of time, under a slider that covers them all. */
export function Timeline({ replay, findings, partsAt }: TimelineProps): VNode {
  const span = replay.playback.span.value;
  const input = replay.input.value;
  const films = replay.films.value.filter((film) => film !== undefined);
  // On a plain display every frame is as long as the next.
  const hasUnevenFrames = !replay.panes.value.every(isPlainRate);
  const topMs = longestFrameMs(films);
  return (
    <div class="replay-timeline">
      <Lane label="" kind="ruler">
        {ticksMs(span).map((timeMs) => (
          <span key={timeMs} style={{ left: percent(shareOf(span, timeMs)) }}>
            {timeMs / 1000} s
          </span>
        ))}
      </Lane>
      {input && <InputLane input={input} span={span} />}
      {hasUnevenFrames &&
        films.map((film, index) => <FrameLane key={index} film={film} topMs={topMs} />)}
      {findings.length > 0 && <FindingLane replay={replay} findings={findings} />}
      <div class="replay-overlay">
        {partsAt && isIn(span, partsAt.atMs) && (
          <div class="replay-parting" style={{ left: percent(shareOf(span, partsAt.atMs)) }} />
        )}
        <Slider playback={replay.playback} />
      </div>
    </div>
  );
}

interface LaneProps {
  label: string;
  hint?: string;
  kind: string;
  rows?: number;
  children: ComponentChildren;
}

function Lane({ label, hint, kind, rows = 1, children }: LaneProps): VNode {
  return (
    <>
      <span class="replay-lane-label" title={hint}>
        {label}
      </span>
      <div class="replay-lane" data-kind={kind} style={{ '--rows': rows }}>
        {children}
      </div>
    </>
  );
}

function InputLane({ input, span }: { input: InputScript; span: Span }): VNode {
  const marks = useMemo(
    () =>
      inputMarks(input, span.toMs).filter(
        ({ fromMs, toMs }) => toMs >= span.fromMs && fromMs <= span.toMs,
      ),
    [input, span],
  );
  const rows = Math.min(MOST_INPUT_ROWS, 1 + Math.max(0, ...marks.map(({ row }) => row)));
  return (
    <Lane
      label="Input"
      hint="What was pressed. It is the same in every pane."
      kind="input"
      rows={rows}
    >
      {marks.length === 0 && <em>None</em>}
      {marks.map(({ label, fromMs, toMs, row }, index) => {
        const [from, to] = [shareOf(span, fromMs), shareOf(span, toMs)];
        const next = marks.find((one, at) => at > index && one.row % rows === row % rows);
        const room = (next ? shareOf(span, next.fromMs) : 1) - from;
        const place = { left: percent(from), width: percent(room), '--row': row % rows };
        return (
          <span key={index} style={{ ...place, '--held': percent((to - from) / room) }}>
            {label}
          </span>
        );
      })}
    </Lane>
  );
}

function FrameLane({ film, topMs }: { film: Film; topMs: number }): VNode {
  const outline = useMemo(() => frameOutline(film, topMs), [film, topMs]);
  const hint = `${film.title}: the time of each frame. The lane's full height is ${Math.round(topMs)} ms.`;
  return (
    <Lane label={film.title} hint={hint} kind="frames">
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label={hint}>
        <path d={outline} />
      </svg>
    </Lane>
  );
}

function FindingLane({ replay, findings }: Pick<TimelineProps, 'replay' | 'findings'>): VNode {
  const span = replay.playback.span.value;
  const marked = findings
    .slice(0, MOST_MARKERS)
    .filter(({ atMs }) => isIn(span, atMs))
    .sort((a, b) => a.atMs - b.atMs);
  const shares = marked.map(({ atMs }) => shareOf(span, atMs));
  const places = spread(shares, 1 / (MOST_MARKERS + 4));
  return (
    <Lane label="Findings" hint="Click one to go there." kind="findings">
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path d={shares.map((share, at) => `M${share} 0L${places[at]} 0.4`).join('')} />
      </svg>
      {marked.map((finding, at) => {
        const number = findings.indexOf(finding) + 1;
        const text = `Finding ${number}, at ${formatSeconds(finding.atMs)}: ${describeFinding(finding)}`;
        return (
          <button
            key={number}
            type="button"
            title={text}
            aria-label={text}
            aria-current={finding === replay.finding.value}
            style={{ left: percent(places[at] ?? 0) }}
            onClick={() => replay.goTo(finding)}
          >
            {number}
          </button>
        );
      })}
    </Lane>
  );
}

/** Apart from the lanes, since it alone changes with every picture. */
function Slider({ playback }: { playback: Playback }): VNode {
  const { fromMs, toMs } = playback.span.value;
  return (
    <input
      type="range"
      aria-label="Time"
      aria-valuetext={`${(playback.textMs.value / 1000).toFixed(2)} s`}
      title="Drag to any moment. The arrow keys step, and Space plays."
      min={intervalAt(fromMs)}
      max={intervalAt(toMs)}
      value={playback.interval.value}
      onInput={({ currentTarget }) => playback.pauseAt(currentTarget.valueAsNumber * PICTURE_MS)}
      onKeyDown={(event) => {
        if (event.key !== ' ') return;
        event.preventDefault();
        playback.toggle();
      }}
    />
  );
}

function isIn({ fromMs, toMs }: Span, timeMs: number): boolean {
  return timeMs >= fromMs && timeMs <= toMs;
}

function percent(share: number): string {
  return `${100 * share}%`;
}
