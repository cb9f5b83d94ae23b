import { realNow } from '../../../game/page/real.ts';
import { IS_WINDOW } from '../../../game/page/scope.ts';
import type { Session } from '../../../game/page/session.ts';
import type { TurnCost } from '../../page/pc-timing.ts';
import { OWNS_THREAD, runOnPc } from '../../page/run-on-pc.ts';
import type { Lap, PcPlan } from '../../page/settings.ts';
import { LiveStopwatch } from '../../page/stopwatch.ts';
import type { ThreadTimeline } from '../timeline.ts';
import { drawingOn, watchDrawing } from './drawing.ts';
import { leaveOutLostTime } from './lost-time.ts';
import { leaveOutGpuWaits, timeInput, timeTasks } from './time-tasks.ts';

const LONG_TURN_MS = 20;

export interface TimedSettings {
  pcPlan: PcPlan;
  /** What is added to each frame that is drawn, for work on this computer that is not timed. */
  frameMs: number;
  /** The driver tells each thread its processor time, as `serveCpuTime` does. */
  hasCpuTime?: boolean;
}

export interface TimingOptions {
  /** The clock that tasks are timed by. */
  now?: () => number;
  laps?: Lap[];
  skipsGl?: () => boolean;
}

/** Runs the game on a PC with its tasks timed. Gives the timeline, which grows as it runs. */
export function runTimed(
  session: Session,
  { pcPlan, frameMs, hasCpuTime }: TimedSettings,
  { now = realNow, laps, skipsGl = (): boolean => false }: TimingOptions = {},
): ThreadTimeline {
  const timeline: ThreadTimeline = {
    realm: session.router.realm,
    frames: [],
    longTurns: [],
    costMs: 0,
    lostMs: 0,
    laps: laps ?? [],
  };
  const stopwatch = new LiveStopwatch(now, laps);
  let hasDrawn = false;
  watchDrawing(session, skipsGl);
  leaveOutGpuWaits(session);
  runOnPc(session, pcPlan, stopwatch, (cost) => {
    enter(timeline, cost, cost.isFrame && hasDrawn);
    timeline.lostMs += stopwatch.lostMs;
  });
  session.afterTurn.push(() => {
    stopwatch.lostMs = 0;
  });
  if (!OWNS_THREAD) return timeline;

  timeTasks(session, stopwatch);
  if (hasCpuTime) leaveOutLostTime(session, stopwatch);
  if (IS_WINDOW) timeInput(stopwatch, now);
  // After the cap, so that it sees only the callbacks that the cap lets through.
  const drew = drawingOn(session, pcPlan.startMs);
  session.afterFrame.push(() => {
    hasDrawn = drew();
    if (hasDrawn && IS_WINDOW) stopwatch.add(frameMs);
  });
  return timeline;
}

function enter(timeline: ThreadTimeline, cost: TurnCost, isDrawn: boolean): void {
  const { startMs, isFrame, costMs, workMs, stallMs } = cost;
  timeline.costMs += costMs;
  if (workMs > LONG_TURN_MS) timeline.longTurns.push({ startMs, workMs });
  if (isDrawn) timeline.frames.push({ startMs, costMs: 0, workMs: 0, stallMs: 0, passedMs: 0 });
  const frame = timeline.frames.at(-1);
  if (!frame) return;
  frame.costMs += costMs;
  frame.workMs += workMs;
  frame.stallMs += stallMs;
  if (isFrame) frame.passedMs = startMs - frame.startMs;
}
