import { median } from '../../common/statistics.ts';
import type { Motion } from '../instruments/drawn/track.ts';

/** A frame this many times longer than both its neighbours is a stall, whose step reads as a jump. */
const STALL_RATIO = 3;
/** A motion's times are rounded. */
const SLACK_MS = 1;

export interface FrameSpan {
  startMs: number;
  /** Until the next frame starts. */
  timeMs: number;
}

/**
 * A motion takes a long wait between two steps for a rest, and leaves most of it out. Returns a
 * function that puts back each wait which was only one frame of a very slow run.
 */
export function countingLongFrames(frames: FrameSpan[]): (motion: Motion) => Motion {
  const paced = frames.filter(({ timeMs }, at) => {
    const longestBesideMs = Math.max(frames[at - 1]?.timeMs ?? 0, frames[at + 1]?.timeMs ?? 0);
    return timeMs < STALL_RATIO * longestBesideMs;
  });
  const usualMs = median(frames.map(({ timeMs }) => timeMs)) || 0;
  const frameMsAt = (atMs: number): number =>
    paced.find(({ startMs, timeMs }) => startMs <= atMs && atMs < startMs + timeMs)?.timeMs ?? 0;

  return (motion) => {
    const { timesMs } = motion;
    let addedMs = 0;
    const movingMs = motion.movingMs.map((soFarMs, at) => {
      const atMs = timesMs[at] ?? 0;
      const waitMs = atMs - (timesMs[at - 1] ?? atMs);
      const countedMs = soFarMs - (motion.movingMs[at - 1] ?? soFarMs);
      if (waitMs > countedMs + SLACK_MS) {
        addedMs += Math.max(0, Math.min(waitMs, frameMsAt(atMs - waitMs / 2)) - countedMs);
      }
      return soFarMs + addedMs;
    });
    return { ...motion, movingMs, stepMs: Math.max(motion.stepMs, usualMs) };
  };
}
