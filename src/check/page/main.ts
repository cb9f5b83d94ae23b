// The script that runs in the game's page, and in each frame of it, before any of the game's own.

import type { PagePlan } from '../plan.ts';
import { followCanvas } from './follow/canvas.ts';
import { followElements } from './follow/elements.ts';
import { followPixels } from './follow/pixels.ts';
import { followProbes } from './follow/probes.ts';
import { followThree } from './follow/three.ts';
import { followWebgl } from './follow/webgl.ts';
import { keepPageInPlace, removePeerConnections, watchForeignClocks } from './guards.ts';
import { watchLoads } from './loads.ts';
import { play } from './play.ts';
import { seedRandomness } from './random.ts';
import { Session } from './session.ts';
import { advanceAnimations, replaceTime } from './time.ts';

/** Declared by the text that the driver puts around this script. */
declare const PLAN: PagePlan;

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
  followCanvas(session);
  followWebgl(session, followThree(session));
  followPixels(session);
  const lookAt = followElements(session);
  session.beforeFrame.push((elapsedMs) => lookAt(advanceAnimations(elapsedMs)));
  if (window === top) followProbes(session);
}

removePeerConnections();
const session = joinSession();
if (session) takeOver(session);
