import { nextTask, realFrame, realNow } from '../../../game/page/real.ts';
import type { Session } from '../../../game/page/session.ts';
import type { ShownFrames } from '../timeline.ts';

/** A computer with no GPU may take seconds over each frame of a 3D game. */
const LONGEST_SHOW_MS = 1500;

/**
 * While the game is on show, has each of its frames wait for one of the browser's own, and answers
 * the question `shown`. Returns whether it is on show just now.
 */
export function showInRealTime(session: Session): () => boolean {
  const shown: ShownFrames = [];
  const { perform } = session;
  const isShown = (): boolean =>
    session.onShow && (shown.at(-1)?.realMs ?? 0) - (shown[0]?.realMs ?? 0) < LONGEST_SHOW_MS;
  let isFrameDue = false;
  session.beforeFrame.push(() => {
    isFrameDue = isShown();
  });
  session.perform = async (task): Promise<void> => {
    if (isFrameDue) {
      isFrameDue = false;
      await realFrame();
      const realMs = realNow();
      await nextTask();
      shown.push({ realMs, paintMs: realNow() - realMs });
    }
    return perform(task);
  };
  session.answer('shown', () => shown);
  return isShown;
}
