// The page script that follows what a game draws, for its speed. Nothing is timed in it.

import { hostPage } from '../../game/page/host.ts';
import { IS_WINDOW } from '../../game/page/scope.ts';
import type { DrawnSettings } from '../../measure/instruments/drawn/following.ts';
import { followDrawn } from '../../measure/instruments/drawn/index.ts';
import type { Seat, Tapes } from './settings.ts';
import { repeatRun } from './take-seat.ts';

export interface FollowSettings {
  drawn: DrawnSettings;
  seat?: Seat | undefined;
  tapes?: Tapes | undefined;
}

const session = hostPage();
if (session) {
  const { drawn, seat, tapes } = session.plan.settings as FollowSettings;
  const { clock } = session;
  // With no PC there is no load, so a task that waits on the clock is given that time back.
  if (!seat && IS_WINDOW) {
    session.afterTurn.push(() => {
      clock.nowMs = clock.turnStartMs;
    });
  }
  followDrawn(session, drawn);
  if (seat) repeatRun(session, { seat, tapes });
}
