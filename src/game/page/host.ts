import type { PagePlan } from '../plan.ts';
import { replaceAnimationTime } from './animations.ts';
import { replaceAudioTime } from './audio.ts';
import { replaceBroadcasts, replaceWindowMessages } from './broadcasts.ts';
import { spareDecoding } from './decoded-sounds.ts';
import {
  ignoreIntegrity,
  ignoreIntegrityAt,
  keepPageInPlace,
  removePeerConnections,
  reportDrawing,
  watchForeignClocks,
} from './guards.ts';
import { replaceMediaTime } from './media.ts';
import { PageSession } from './page-session.ts';
import { watchPaints } from './paints.ts';
import { afterNew } from './patch.ts';
import { play } from './play.ts';
import { seedRandomness } from './random.ts';
import { addressOf, IS_WINDOW } from './scope.ts';
import { Session } from './session.ts';
import { replaceTime } from './time.ts';
import { replaceTimers } from './timers.ts';
import { hidePage } from './visibility.ts';
import { watchLoads } from './watch-loads.ts';
import { reportAnimation } from './workers/animation.ts';
import { followPage, reportToParent } from './workers/follow.ts';
import { nameWorkers, takeIdentity, type WorkerIdentity } from './workers/identity.ts';
import { adoptWorker, replaceMessaging } from './workers/messaging.ts';
import { runInRealTime } from './workers/real-time.ts';

/** Declared by the text that the driver puts around a page script. */
declare const PLAN: PagePlan;

/**
 * Puts this global on virtual time. A page script calls it in each window, frame and worker of a
 * game, before any of the game's own code, and hangs its instruments on the session that it gives.
 * A frame of another origin gets none, and stays on real time with its workers.
 */
export function hostPage(): Session | undefined {
  removePeerConnections();
  if (IS_WINDOW && PLAN.isRewritten) ignoreIntegrity();
  else if (IS_WINDOW) ignoreIntegrityAt(PLAN.standInHosts ?? []);
  const session = IS_WINDOW ? hostWindow() : hostWorker();
  if (!session) reportDrawing();
  return session;
}

function hostWindow(): Session | undefined {
  const session = window === top ? startSession() : sessionOfTop();
  if (!session) return undefined;
  if (PLAN.mode === 'step') spareDecoding(session);
  takeOver(session, 0);
  if (PLAN.mode === 'play') {
    watchLoads(session.loads);
    if (window === top) void play(session);
    return session;
  }
  // Whether a file arrives before the page's next script does is chance.
  if (window === top) session.loads.postponeUntil(scriptsHaveRun());
  keepPageInPlace(session);
  if (PLAN.display.hidden) hidePage(session.clock, PLAN.display.hidden);
  replaceWindowMessages(session);
  watchPaints(session);
  replaceAnimationTime(session);
  replaceAudioTime(session);
  replaceMediaTime(session);
  return session;
}

/** A page whose loading is stopped has no `DOMContentLoaded`. */
function scriptsHaveRun(): Promise<void> {
  return new Promise((resolve) => {
    addEventListener('DOMContentLoaded', () => resolve(), true);
    addEventListener(
      'readystatechange',
      () => document.readyState === 'complete' && resolve(),
      true,
    );
  });
}

function startSession(): Session {
  const session = new PageSession(PLAN);
  Object.defineProperty(window, '__looplab', { value: session });
  return session;
}

function sessionOfTop(): Session | undefined {
  try {
    return Reflect.get(top ?? {}, '__looplab');
  } catch {
    return undefined;
  }
}

function hostWorker(): Session | undefined {
  const identity = takeIdentity();
  if (!identity) return undefined;
  const session = new Session(PLAN, identity, reportToParent);
  takeOver(session, identity.startMs);
  reportAnimation(session);
  if (PLAN.mode === 'play') void runInRealTime(session);
  else followPage(session);
  // The browser does not let the driver intercept these.
  if (PLAN.isRewritten)
    afterNew('Worker', (_worker, [url]) => session.unrewritten.add(addressOf(url)));
  return session;
}

/** What windows and workers have in common. In play, a worker goes its own way, as it really does. */
function takeOver(session: Session, originMs: number): void {
  const { clock, router } = session;
  replaceTime(clock, originMs);
  replaceTimers(clock, originMs);
  seedRandomness(session, router.realm);
  const nextIdentity = (): WorkerIdentity => ({ realm: router.newName(), startMs: clock.nowMs });
  if (PLAN.mode === 'play') {
    nameWorkers(nextIdentity);
    return;
  }
  nameWorkers(nextIdentity, (...created) => adoptWorker(router, ...created));
  replaceMessaging(router);
  replaceBroadcasts(session);
  watchLoads(session.loads);
  watchForeignClocks(session);
}
