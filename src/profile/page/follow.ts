// The page script that follows what a game draws on a PC, for its speed. Nothing is timed in it.

import { hostPage } from '../../game/page/host.ts';
import type { DrawnSettings } from '../../measure/instruments/drawn/following.ts';
import { followDrawn } from '../../measure/instruments/drawn/index.ts';
import { repeatRun } from './run-on-pc.ts';
import type { Repeat } from './settings.ts';

export interface FollowSettings extends Repeat {
  drawn: DrawnSettings;
}

const session = hostPage();
if (session) {
  const settings = session.plan.settings as FollowSettings;
  followDrawn(session, settings.drawn);
  repeatRun(session, settings);
}
