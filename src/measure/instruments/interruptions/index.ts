import { realNow } from '../../../game/page/real.ts';
import { IS_WINDOW } from '../../../game/page/scope.ts';
import type { Session } from '../../../game/page/session.ts';
import type { Hooks } from '../state/hooks.ts';
import { useControls } from './controls.ts';
import type { Interruptions } from './leap.ts';
import { LeapWatch } from './leap-watch.ts';
import { type InterruptionPlan, scheduleFrom } from './schedule.ts';

/** Pauses and restarts a game that is stalled and hidden, and answers the question `interruptions`. */
export function followInterruptions(session: Session, hooks: Hooks, plan: InterruptionPlan): void {
  const { clock } = session;
  const schedule = scheduleFrom(plan);
  const stall = new LeapWatch(clock, schedule.stall);
  const hidden = new LeapWatch(clock, schedule.hidden);
  hooks.listeners.push(stall, hidden);
  let frameStartMs = 0;
  session.beforeFrame.push(() => {
    frameStartMs = realNow();
  });
  session.afterTurn.push(({ isFrame }) => {
    // A game that waits on the clock passes virtual time where it would pass real time.
    const tookMs = Math.max(
      clock.nowMs - clock.turnStartMs,
      isFrame ? realNow() - frameStartMs : 0,
    );
    for (const watch of [stall, hidden]) watch.endTurn(clock.turnStartMs, tookMs);
  });
  session.answer(
    'interruptions',
    (): Interruptions => ({ stall: stall.read(), hidden: hidden.read() }),
  );
  if (IS_WINDOW && clock.nowMs < plan.startMs) useControls(clock, schedule);
}
