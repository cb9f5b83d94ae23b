import { IS_WINDOW } from '../../game/page/scope.ts';
import type { Session } from '../../game/page/session.ts';
import { capFrames } from '../../loop/cap-frames.ts';
import { type Bill, Seated } from './seated.ts';
import type { Repeat, Seat } from './settings.ts';
import { type Stopwatch, TapedStopwatch } from './stopwatch.ts';

/** The frames of a window share its thread and its clock. */
export const OWNS_THREAD = !IS_WINDOW || window === top;

/** Puts this window, frame or worker on a PC. Call it after adding instruments, which see each turn first. */
export function takeSeat(
  session: Session,
  seat: Seat,
  stopwatch: Stopwatch,
  onBill?: (bill: Bill) => void,
): void {
  capFrom(session, seat);
  if (!OWNS_THREAD) return;
  const seated = new Seated(session.clock, seat, stopwatch, IS_WINDOW ? 'page' : 'worker');
  session.afterTurn.push((turn) => {
    const bill = seated.charge(turn);
    if (bill) onBill?.(bill);
  });
}

/** Puts the game on a PC at the costs of an earlier run, however slow instruments make this one. */
export function repeatRun(session: Session, { seat, tapes }: Repeat): void {
  takeSeat(session, seat, new TapedStopwatch(tapes?.[session.mailroom.realm] ?? []));
}

/** The cap is there from the first, since a game may keep `requestAnimationFrame` as it finds it. */
function capFrom({ clock, afterFrame }: Session, { maxFps, startMs }: Seat): void {
  if (maxFps === undefined || !('requestAnimationFrame' in globalThis)) return;
  const cap = capFrames(Infinity);
  afterFrame.push(() => {
    if (clock.nowMs >= startMs && cap.maxFps !== maxFps) cap.maxFps = maxFps;
  });
}
