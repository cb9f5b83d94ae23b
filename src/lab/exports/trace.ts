import { InputError } from '../../common/input-error.ts';
import { count } from '../../common/sizes.ts';
import { runText } from '../figures.ts';
import { MAX_TRACE_EVENTS } from '../limits.ts';
import type { SimulatedRun } from '../simulate.ts';
import { at } from '../timeline.ts';

const TRACKS = { page: 1, worker: 2, screen: 3 } as const;
/** A frame has its slice, a render, a mark on the screen, a counter and maybe a stall. */
const EVENTS_PER_FRAME = 5;

type ExportedEvent = Record<string, unknown>;

/** Trace Event JSON, for ui.perfetto.dev. Each run is a process, so that they line up. */
export function toTrace(runs: readonly SimulatedRun[]): string {
  const size = runs.reduce(
    (sum, { result }) => sum + result.frames * EVENTS_PER_FRAME + result.ticks,
    0,
  );
  if (size > MAX_TRACE_EVENTS) {
    throw new InputError(
      `The trace would have about ${count(size)} events, and the limit is ${count(MAX_TRACE_EVENTS)}. Use a shorter run, or fewer.`,
    );
  }
  const lines = runs.flatMap((run, index) =>
    Array.from(eventsOf(run), (event) => JSON.stringify({ ...event, pid: index + 1 })),
  );
  return `{"displayTimeUnit":"ms","traceEvents":[\n${lines.join(',\n')}\n]}\n`;
}

function* eventsOf({ timeline, result }: SimulatedRun): Generator<ExportedEvent> {
  const { frames, ticks, presses } = timeline;
  const threaded = result.model === 'async';
  const name = `${runText(result)}, simulated`;
  yield { ph: 'M', name: 'process_name', args: { name } };
  for (const [track, tid] of Object.entries(TRACKS)) {
    if (track !== 'worker' || threaded) {
      yield { ph: 'M', name: 'thread_name', tid, args: { name: track } };
    }
  }
  for (const [frame, startMs] of frames.startMs.entries()) {
    const endMs = at(frames.endMs, frame);
    const updatedMs = at(frames.updatedMs, frame);
    const renderStartMs = at(frames.renderStartMs, frame);
    const args = { frame: frame + 1, tick: frames.toTick[frame], alpha: frames.alpha[frame] };
    yield { ...slice('frame', TRACKS.page, startMs, endMs), args };
    if (renderStartMs > updatedMs) yield slice('stall', TRACKS.page, updatedMs, renderStartMs);
    yield slice('render', TRACKS.page, renderStartMs, endMs);
    const seen = frames.shownMs[frame] !== frames.shownMs[frame + 1];
    yield mark(seen ? 'shown' : 'never shown', TRACKS.screen, at(frames.shownMs, frame));
    const ms = (microseconds(startMs) - microseconds(frames.startMs[frame - 1] ?? 0)) / 1000;
    yield { ph: 'C', name: 'frame time', ts: microseconds(startMs), args: { ms } };
  }
  for (const [tick, startMs] of ticks.startMs.entries()) {
    const track = threaded ? TRACKS.worker : TRACKS.page;
    const args = { tick: tick + 1, dt: ticks.stepS[tick] };
    yield { ...slice('update', track, startMs, at(ticks.endMs, tick)), args };
  }
  for (const atMs of presses.atMs) yield mark('key press', TRACKS.screen, atMs);
}

/** Rounding both ends, and not the length, keeps slices inside their parents. */
function slice(name: string, tid: number, startMs: number, endMs: number): ExportedEvent {
  const ts = microseconds(startMs);
  return { ph: 'X', name, tid, ts, dur: microseconds(endMs) - ts };
}

function mark(name: string, tid: number, timeMs: number): ExportedEvent {
  return { ph: 'i', s: 't', name, tid, ts: microseconds(timeMs) };
}

function microseconds(ms: number): number {
  return Math.round(1000 * ms);
}
