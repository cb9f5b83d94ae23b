import { IS_WINDOW } from '../../../game/page/scope.ts';
import type { Session } from '../../../game/page/session.ts';
import { pageLock } from '../../../loop/page/frame-source.ts';
import { followCanvas } from './canvas/index.ts';
import { followElements } from './dom/elements.ts';
import type { DrawnSettings, Following } from './following.ts';
import { followImageNames } from './image-names.ts';
import { followPixels } from './pixels.ts';
import { followProbes } from './probes.ts';
import { Readers } from './readers.ts';
import { Recorder } from './recorder.ts';
import { followSoundsAndErrors } from './signals.ts';
import { followThree } from './three.ts';
import type { Drawn } from './track.ts';
import { followWebgl } from './webgl/index.ts';

/** Follows whatever this window, frame or worker draws, and answers the question `drawn`. */
export function followDrawn(
  session: Session,
  settings: DrawnSettings,
  onRepaint?: Following['onRepaint'],
): void {
  const recorder = new Recorder(session.clock);
  const following = { session, recorder, readers: new Readers(), settings, onRepaint };
  followImageNames();
  const fades = followCanvas(following);
  const webglLimits = followWebgl(following, followThree(following));
  followPixels(following);
  followSoundsAndErrors(recorder.signals);
  if (IS_WINDOW) followElements(following);
  const failedProbes = IS_WINDOW && window === top ? followProbes(following) : [];
  session.afterTurn.push(() => recorder.endPictures());
  afterLockedStep(session, () => recorder.endPictures());
  session.answer('drawn', (): Drawn => {
    const report = recorder.report();
    return {
      ...report,
      fades: fades(),
      limits: [...report.limits, ...webglLimits()],
      failedProbes: [...failedProbes].map(([probe, reason]) => ({ probe, reason })),
    };
  });
}

/** A lock that catches up draws the game several times in one frame. */
function afterLockedStep(session: Session, listener: () => void): void {
  const { perform } = session;
  session.perform = async (task): Promise<void> => {
    const steps = pageLock()?.steps;
    await perform(task);
    if (pageLock()?.steps !== steps) listener();
  };
}
