import type { Session } from '../../../game/page/session.ts';
import { followCanvas } from './canvas.ts';
import { followElements } from './elements.ts';
import type { DrawnSettings } from './following.ts';
import { followPixels } from './pixels.ts';
import { followProbes } from './probes.ts';
import { Recorder } from './recorder.ts';
import { HAS_DOM } from './scope.ts';
import { followThree } from './three.ts';
import type { Drawn } from './track.ts';
import { followWebgl } from './webgl.ts';

/** Follows whatever this window, frame or worker draws, and answers the question `drawn`. */
export function followDrawn(session: Session, settings: DrawnSettings): void {
  const recorder = new Recorder(session.clock);
  const following = { session, recorder, settings };
  followCanvas(following);
  followWebgl(following, followThree(following));
  followPixels(following);
  if (HAS_DOM) followElements(following);
  const failedProbes = HAS_DOM && window === top ? followProbes(following) : [];
  session.afterTurn.push(() => recorder.endPicture());
  session.answer(
    'drawn',
    (): Drawn => ({
      tracks: recorder.tracks(),
      limits: [],
      sampled: [],
      failedProbes: [...failedProbes].map(([probe, reason]) => ({ probe, reason })),
    }),
  );
}
