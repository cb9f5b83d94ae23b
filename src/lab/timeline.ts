import { type Blend, extrapolate, interpolate } from '../loop/index.ts';

/** What happened in a run, as one column for each fact. Times are true ones, from its start. */
export interface Timeline<Column = Float64Array> {
  durationMs: number;
  frames: {
    startMs: Column;
    /** Where its updates ended. From here to `renderStartMs` the machine was stalled. */
    updatedMs: Column;
    renderStartMs: Column;
    endMs: Column;
    /** When it reached the screen. A frame with the same time as the next was never seen. */
    shownMs: Column;
    /** It drew `alpha` of the way from the state after one count of ticks to that after another. */
    fromTick: Column;
    toTick: Column;
    alpha: Column;
    /** Game time lost up to this frame; negative if the game is ahead of the clock. */
    droppedMs: Column;
  };
  ticks: {
    startMs: Column;
    endMs: Column;
    stepS: Column;
    /** Game time once it had run. */
    gameMs: Column;
  };
  /** Each key press that reached the game, and the count of ticks once it had acted. */
  presses: { atMs: Column; tick: Column };
  /** Processor time, over both threads. */
  busyMs: number;
  /** Real time up to the last frame, multiplied by the time scale. */
  offeredMs: number;
}

/** A value that is known to be there. */
export function at(column: ArrayLike<number>, index: number): number {
  return column[index] as number;
}

/** The game time that a frame drew. */
export function drawnMs({ frames, ticks }: Timeline, frame: number, blend: Blend): number {
  const fromMs = ticks.gameMs[at(frames.fromTick, frame) - 1] ?? 0;
  const toMs = ticks.gameMs[at(frames.toTick, frame) - 1] ?? 0;
  const alpha = at(frames.alpha, frame);
  if (blend === 'interpolate') return interpolate(fromMs, toMs, alpha);
  return blend === 'none' ? toMs : extrapolate(toMs, toMs - fromMs, alpha);
}

/** The frame that is on the screen at `timeMs`, or -1 before the first. */
export function frameShownAt({ frames }: Timeline, timeMs: number): number {
  let low = 0;
  let high = frames.shownMs.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (at(frames.shownMs, middle) <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The time from the start of each frame to the start of the next. */
export function frameTimesMs({ frames: { startMs } }: Timeline): Float64Array {
  const timesMs = startMs.slice(1);
  for (let frame = 0; frame < timesMs.length; frame++) {
    timesMs[frame] = at(timesMs, frame) - at(startMs, frame);
  }
  return timesMs;
}
