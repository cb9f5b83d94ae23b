// The page script for a PC on which every frame fits with room to spare. There it does not matter
// what one task costs, so each frame costs the average, and one run gives frames and speed.

import { hostPage } from '../../../game/page/host.ts';
import { followDrawn } from '../../../measure/instruments/drawn/index.ts';
import type { FollowSettings } from '../../page/follow.ts';
import { OWNS_THREAD } from '../../page/run-on-pc.ts';
import { runTimed, type TimedSettings } from './timed.ts';

const session = hostPage();
if (session) {
  const settings = session.plan.settings as FollowSettings & TimedSettings;
  followDrawn(session, settings.drawn);
  const timeline = runTimed(session, settings, { now: () => 0 });
  if (OWNS_THREAD) session.answer('timeline', () => timeline);
}
