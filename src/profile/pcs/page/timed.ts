import { realNow } from '../../../game/page/real.ts';
import { IS_WINDOW } from '../../../game/page/scope.ts';
import type { Session } from '../../../game/page/session.ts';
import type { Bill } from '../../page/seated.ts';
import type { Lap, Seat } from '../../page/settings.ts';
import { LiveStopwatch } from '../../page/stopwatch.ts';
import { OWNS_THREAD, takeSeat } from '../../page/take-seat.ts';
import type { Timeline } from '../timeline.ts';
import { drawingOn, watchDrawing } from './drawing.ts';
import { leaveOutLostTime } from './lost-time.ts';
import { leaveOutGpuWaits, timeInput, timeTasks } from './time-tasks.ts';

export interface TimedSettings {
  seat: Seat;
  /** What is added to each frame that is drawn, for work on this computer that is not timed. */
  frameMs: number;
  /** The driver tells each thread its processor time, as `serveCpuTime` does. */
  hasCpuTime?: boolean;
}

export interface Extras {
  /** The clock that tasks are timed by. */
  now?: () => number;
  tape?: Lap[];
  skipsGl?: () => boolean;
}

/** Runs the game on a PC with its tasks timed. Gives the timeline, which grows as it runs. */
export function runTimed(
  session: Session,
  { seat, frameMs, hasCpuTime }: TimedSettings,
  { now = realNow, tape, skipsGl = (): boolean => false }: Extras = {},
): Timeline {
  const timeline: Timeline = {
    realm: session.mailroom.realm,
    frames: [],
    costMs: 0,
    lostMs: 0,
    tape: tape ?? [],
  };
  const stopwatch = new LiveStopwatch(now, tape);
  let hasDrawn = false;
  watchDrawing(session, skipsGl);
  leaveOutGpuWaits(session);
  takeSeat(session, seat, stopwatch, (bill) => {
    enter(timeline, bill, bill.isFrame && hasDrawn);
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
  const drew = drawingOn(session, seat.startMs);
  session.afterFrame.push(() => {
    hasDrawn = drew();
    if (hasDrawn && IS_WINDOW) stopwatch.add(frameMs);
  });
  return timeline;
}

function enter(timeline: Timeline, bill: Bill, isDrawn: boolean): void {
  const { startMs, isFrame, costMs, workMs, stallMs } = bill;
  timeline.costMs += costMs;
  if (isDrawn) timeline.frames.push({ startMs, costMs: 0, workMs: 0, stallMs: 0, passedMs: 0 });
  const frame = timeline.frames.at(-1);
  if (!frame) return;
  frame.costMs += costMs;
  frame.workMs += workMs;
  frame.stallMs += stallMs;
  if (isFrame) frame.passedMs = startMs - frame.startMs;
}
