// The page script for playing a game as a PC would run it.

import { hostPage } from '../../../game/page/host.ts';
import { IS_WINDOW } from '../../../game/page/scope.ts';
import { OWNS_THREAD } from '../../page/run-on-pc.ts';
import { showOverlay } from './overlay.ts';
import { runTimed, type TimedSettings } from './timed.ts';

export interface PlaySettings extends TimedSettings {
  caption: string;
}

const session = hostPage();
if (session) {
  const settings = session.plan.settings as PlaySettings;
  const { frames } = runTimed(session, settings);
  if (OWNS_THREAD && IS_WINDOW) showOverlay(settings.caption, frames, () => session.clock.nowMs);
}
