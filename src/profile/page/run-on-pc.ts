import { IS_WINDOW } from '../../game/page/scope.ts';
import type { Session } from '../../game/page/session.ts';
import { capFrames } from '../../loop/cap-frames.ts';
import { PcTiming, type TurnCost } from './pc-timing.ts';
import type { PcPlan, Repeat } from './settings.ts';
import { ReplayedStopwatch, type Stopwatch } from './stopwatch.ts';

/** The frames of a window share its thread and its clock. */
export const OWNS_THREAD = !IS_WINDOW || window === top;

/** Puts this window, frame or worker on a PC. Call it after adding instruments, which see each turn first. */
export function runOnPc(
  session: Session,
  pcPlan: PcPlan,
  stopwatch: Stopwatch,
  onCost?: (cost: TurnCost) => void,
): void {
  capFrom(session, pcPlan);
  if (!OWNS_THREAD) return;
  const timing = new PcTiming(session.clock, pcPlan, stopwatch, IS_WINDOW ? 'page' : 'worker');
  session.afterTurn.push((turn) => {
    const cost = timing.endTurn(turn);
    if (cost) onCost?.(cost);
  });
}

/** Puts the game on a PC at the costs of an earlier run, however slow instruments make this one. */
export function repeatRun(session: Session, { pcPlan, laps }: Repeat): void {
  runOnPc(session, pcPlan, new ReplayedStopwatch(laps?.[session.router.realm] ?? []));
}

/** The cap is there from the first, since a game may keep `requestAnimationFrame` as it finds it. */
function capFrom({ clock, afterFrame }: Session, { maxFps, startMs }: PcPlan): void {
  if (maxFps === undefined || !('requestAnimationFrame' in globalThis)) return;
  const cap = capFrames(Infinity);
  afterFrame.push(() => {
    if (clock.nowMs >= startMs && cap.maxFps !== maxFps) cap.maxFps = maxFps;
  });
}
