import { Column } from '../common/column.ts';
import { frameStatistics, mean, median } from '../common/statistics.ts';
import { type RunSetup, settingsOf } from './setup.ts';
import { at, drawnMs, frameTimesMs, type Timeline } from './timeline.ts';

/** A run's timing. A figure is null where the run gives nothing to work it out from. */
export interface Metrics {
  seconds: number;
  frames: number;
  ticks: number;
  /** Frames that the loop drew in a second, and those of them that reached the screen. */
  fps: number;
  shownFps: number;
  medianMs: number | null;
  p99Ms: number | null;
  maxMs: number | null;
  onePercentLowFps: number | null;
  /** Game seconds in each real second. */
  gameSpeed: number;
  animationErrorMs: number | null;
  inputLatencyMs: number | null;
  droppedMs: number;
  busyShare: number | null;
}

/** From each picture that reached the screen to the next. */
export interface Pictures {
  intervalsMs: Float64Array;
  /** How far the game time in the picture moved, less the interval, without the sign. */
  errorsMs: Float64Array;
}

export function measure(setup: RunSetup, timeline: Timeline, pictures: Pictures): Metrics {
  const { frames, ticks, durationMs, offeredMs } = timeline;
  const { timeScale, maxDeltaMs } = settingsOf(setup);
  const recorded = setup.pc.frameTimesMs !== undefined;
  const count = frames.startMs.length;
  const times = frameStatistics(recorded ? withFirstFrame(timeline) : frameTimesMs(timeline));

  // A run ends somewhere inside a frame. Only a much longer silence is time without frames.
  const lastStartMs = frames.startMs.at(-1) ?? 0;
  const lastEndMs = frames.endMs.at(-1) ?? 0;
  const silentMs = durationMs - lastStartMs > 2 * (times.maxMs || 0) ? durationMs - lastStartMs : 0;
  const fps = 1000 * (times.frames / (times.durationMs + silentMs) || count / durationMs);
  // The loop has yet to count that silence, or what the clamp will take from a long last frame.
  const uncountedMs = timeScale * (silentMs || Math.max(0, lastEndMs - lastStartMs - maxDeltaMs));
  const dueMs = offeredMs + uncountedMs;
  const droppedMs = (frames.droppedMs.at(-1) ?? 0) + uncountedMs;
  return {
    seconds: durationMs / 1000,
    frames: count,
    ticks: ticks.stepS.length,
    fps,
    shownFps: count && (fps * (pictures.intervalsMs.length + 1)) / count,
    medianMs: known(times.medianMs),
    p99Ms: known(times.p99Ms),
    maxMs: known(times.maxMs),
    onePercentLowFps: known(times.onePercentLowFps),
    gameSpeed: count && dueMs && timeScale * (1 - droppedMs / dueMs),
    animationErrorMs: known(mean(pictures.errorsMs)),
    inputLatencyMs: known(median(latenciesMs(timeline))),
    droppedMs: Math.max(0, droppedMs),
    // A recording says when its frames came, and not what the machine did between them.
    busyShare: recorded ? null : timeline.busyMs / Math.max(durationMs, lastEndMs),
  };
}

export function picturesOf(setup: RunSetup, timeline: Timeline): Pictures {
  const { shownMs, toTick } = timeline.frames;
  const { timeScale } = settingsOf(setup);
  const [intervalsMs, errorsMs] = [new Column(), new Column()];
  let last = -1;
  let lastGameMs = 0;
  for (let frame = 0; frame < shownMs.length; frame++) {
    if (shownMs[frame] === shownMs[frame + 1]) continue;
    const gameMs = drawnMs(timeline, frame, setup.loop.blend) / timeScale;
    if (last >= 0) {
      const intervalMs = at(shownMs, frame) - at(shownMs, last);
      intervalsMs.push(intervalMs);
      // Before the first tick nothing can move, and a run of so many ticks cuts its last frame.
      const moving = at(toTick, last) > 0 && toTick[frame] !== setup.ticks;
      if (moving) errorsMs.push(Math.abs(gameMs - lastGameMs - intervalMs));
    }
    last = frame;
    lastGameMs = gameMs;
  }
  return { intervalsMs: intervalsMs.toArray(), errorsMs: errorsMs.toArray() };
}

/** A recording's first frame time is the wait for the run's first frame. */
function withFirstFrame({ frames: { startMs } }: Timeline): Float64Array {
  return startMs.map((timeMs, index) => timeMs - (startMs[index - 1] ?? 0));
}

/** From each key press to the first picture that holds the tick which took it. */
function latenciesMs({ presses, frames }: Timeline): number[] {
  const latencies: number[] = [];
  let frame = 0;
  presses.tick.forEach((tick, press) => {
    while (at(frames.toTick, frame) < tick) frame++;
    const shownMs = frames.shownMs[frame];
    if (shownMs !== undefined) latencies.push(shownMs - at(presses.atMs, press));
  });
  return latencies;
}

function known(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}
