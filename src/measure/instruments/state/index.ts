import type { Session } from '../../../game/page/session.ts';
import { type Change, USUAL_FRAME_MS } from './change.ts';
import { Changer } from './changer.ts';
import { Hooks } from './hooks.ts';
import { HOOKS, unmarked } from './marks.ts';
import { StepRecorder } from './step-recorder.ts';
import type { State } from './tally.ts';
import type { UnreadKind } from './unread.ts';

/** How long each part of a crowd is looked at: six frames at 30 Hz. */
const SHIFT_MS = 200;

/** Lets rewritten code run in this global, and hides from it that it was rewritten. */
export function installHooks(): Hooks {
  const hooks = new Hooks();
  Object.defineProperty(globalThis, HOOKS, { value: hooks });
  // Games turn functions into workers and shaders by their text.
  Function.prototype.toString = new Proxy(Function.prototype.toString, {
    apply: (textOf, self) => unmarked(Reflect.apply(textOf, self, [])),
  });
  return hooks;
}

export function countTurns(session: Session, hooks: Hooks): void {
  const { clock } = session;
  hooks.isLoading = clock.nowMs === 0;
  session.beforeFrame.push(() => {
    hooks.isLoading = false;
    hooks.calls.beginFrame();
  });
  session.afterTurn.push(() => {
    hooks.isLoading &&= clock.nowMs === 0;
    hooks.endTurn(Math.floor(clock.nowMs / SHIFT_MS));
  });
}

/** Follows the values that last from frame to frame, and answers the question `state`. */
export function followState(session: Session, hooks: Hooks, unread: Set<UnreadKind>): void {
  const recorder = new StepRecorder();
  hooks.listeners.push(recorder);
  hooks.chances.count(session.clock);
  let isAfterMouse = false;
  const noteMouse = (): void => {
    isAfterMouse = true;
  };
  for (const type of ['mousemove', 'pointermove', 'touchmove', 'wheel']) {
    globalThis.addEventListener?.(type, noteMouse, { capture: true, passive: true });
  }
  session.afterTurn.push(({ isFrame }) => {
    recorder.endTurn(session.clock.nowMs, isAfterMouse);
    if (isFrame) isAfterMouse = false;
  });
  session.answer(
    'state',
    (): State => ({
      tallies: recorder.tallies(),
      chances: hooks.chances.tallies(),
      calls: [...hooks.calls.rules].map(([site, rule]) => ({ site, rule })),
      ran: hooks.functionsRun(),
      sampled: hooks.crowdedSites(),
      unread: [...unread],
    }),
  );
}

export function makeChanges(session: Session, hooks: Hooks, changes: Change[]): void {
  const clock = {
    frameMs: USUAL_FRAME_MS,
    frames: 0,
    get nowMs(): number {
      return session.clock.nowMs;
    },
  };
  session.beforeFrame.push((elapsedMs) => {
    clock.frameMs = elapsedMs;
    clock.frames++;
  });
  for (const change of changes) {
    if (change.action === 'flip') hooks.chances.flip(change, clock);
    else hooks.add(new Changer(change, clock));
  }
}
