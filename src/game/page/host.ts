import type { PagePlan } from '../plan.ts';
import { keepPageInPlace, removePeerConnections, watchForeignClocks } from './guards.ts';
import { watchLoads } from './loads.ts';
import { play } from './play.ts';
import { seedRandomness } from './random.ts';
import { Session } from './session.ts';
import { advanceAnimations, replaceTime } from './time.ts';

/** Declared by the text that the driver puts around a page script. */
declare const PLAN: PagePlan;

/**
 * Puts this global on virtual time. A page script calls it in each window, frame and worker of a
 * game, before any of the game's own code, and hangs its instruments on the session that it gives.
 */
export function hostPage(): Session | undefined {
  removePeerConnections();
  const session = joinSession();
  if (session) takeOver(session);
  return session;
}

function joinSession(): Session | undefined {
  if (window === top) {
    const session = new Session(PLAN);
    Object.defineProperty(window, '__looplab', { value: session });
    return session;
  }
  try {
    return Reflect.get(top ?? {}, '__looplab');
  } catch {
    // A frame of another origin stays on real time.
    return undefined;
  }
}

function takeOver(session: Session): void {
  replaceTime(session.clock);
  seedRandomness(session.clock);
  watchLoads(session.loads);
  if (PLAN.mode === 'play') {
    if (window === top) void play(session);
    return;
  }
  keepPageInPlace(session);
  watchForeignClocks(session);
  session.beforeFrame.push((elapsedMs) => {
    for (const element of advanceAnimations(elapsedMs)) session.animated.add(element);
  });
}
