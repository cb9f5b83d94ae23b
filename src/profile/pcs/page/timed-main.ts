// The page script that times a game's tasks. It follows nothing that the game draws.

import { hostPage } from '../../../game/page/host.ts';
import { IS_WINDOW } from '../../../game/page/scope.ts';
import { OWNS_THREAD } from '../../page/run-on-pc.ts';
import { discardPixels } from './discard-pixels.ts';
import { showInRealTime } from './show.ts';
import { runTimed, type TimedSettings } from './timed.ts';

/** What is drawn in the first few frames may be kept, and read back later. */
const KEPT_FRAMES = 3;

const session = hostPage();
if (session) {
  let isShown = (): boolean => session.onShow;
  let frames = 0;
  session.beforeFrame.push(() => frames++);
  const skipsGl = discardPixels(session, () => frames > KEPT_FRAMES && !isShown());
  const timeline = runTimed(session, session.plan.settings as TimedSettings, { laps: [], skipsGl });
  if (OWNS_THREAD) session.answer('timeline', () => timeline);
  if (OWNS_THREAD && IS_WINDOW) isShown = showInRealTime(session);
}
