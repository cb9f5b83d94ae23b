// The page script for playing a game as a PC would run it.

import { hostPage } from '../../../game/page/host.ts';
import { IS_WINDOW } from '../../../game/page/scope.ts';
import type { Instruments } from '../../../measure/instruments/settings.ts';
import { countTurns, installHooks, makeChanges } from '../../../measure/instruments/state/index.ts';
import { OWNS_THREAD } from '../../page/run-on-pc.ts';
import { showOverlay } from './overlay.ts';
import { runTimed, type TimedSettings } from './timed.ts';

export interface PlaySettings extends TimedSettings, Pick<Instruments, 'changes'> {
  caption: string;
}

const hooks = installHooks();
const session = hostPage();
if (session) {
  const settings = session.plan.settings as PlaySettings;
  if (settings.changes) {
    countTurns(session, hooks);
    makeChanges(session, hooks, settings.changes);
  }
  const { frames } = runTimed(session, settings);
  if (OWNS_THREAD && IS_WINDOW) showOverlay(settings.caption, frames, () => session.clock.nowMs);
}
