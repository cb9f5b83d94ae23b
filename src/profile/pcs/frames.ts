import { sum } from '../../common/statistics.ts';
import type { PcFrame, ThreadTimeline } from './timeline.ts';

/** A game that draws nothing for longer, with its threads free, has nothing new to show. */
const REST_MS = 250;

/** A frame, with the time until the next. */
export interface TimedFrame extends PcFrame {
  timeMs: number;
}

/** The frames of whichever thread drew the most, without the rests between them. */
export function framesOf(timelines: ThreadTimeline[], maxFps: number = Infinity): TimedFrame[] {
  const [{ frames = [] } = {}, ...others] = timelines.toSorted(
    (a, b) => b.frames.length - a.frames.length,
  );
  const turns = others.flatMap(({ longTurns }) => longTurns);
  const othersMs = (fromMs: number, toMs: number): number =>
    sum(
      turns.map(({ startMs, workMs }) =>
        Math.max(0, Math.min(toMs, startMs + workMs) - Math.max(fromMs, startMs)),
      ),
    );
  const restMs = REST_MS + 1000 / maxFps;
  return frames.flatMap((frame, index) => {
    const { startMs, workMs, stallMs, passedMs } = frame;
    const next = frames[index + 1];
    const busyMs = workMs + stallMs;
    if (next) {
      const freeMs = passedMs - busyMs;
      const isRest = freeMs > restMs && freeMs - othersMs(startMs, next.startMs) > restMs;
      return isRest ? [] : { ...frame, timeMs: next.startMs - startMs };
    }
    // The run ends somewhere in its last frame, which counts only if it is already a long one.
    const isLong = busyMs > Math.max(REST_MS, startMs - (frames[index - 1]?.startMs ?? startMs));
    return isLong ? { ...frame, timeMs: busyMs } : [];
  });
}
