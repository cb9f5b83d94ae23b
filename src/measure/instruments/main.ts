// The page script of a check.

import { hostPage } from '../../game/page/host.ts';
import { takeDigest } from './digest/index.ts';
import { followDrawn } from './drawn/index.ts';
import { followInterruptions } from './interruptions/index.ts';
import { followLoops } from './loops/index.ts';
import type { Instruments } from './settings.ts';
import { countTurns, followState, installHooks, makeChanges } from './state/index.ts';
import { watchUnreadCode } from './state/unread.ts';

const hooks = installHooks();
const session = hostPage();
if (session) {
  const settings = session.plan.settings as Instruments;
  const { drawn, state, digest, changes, perFrameSalt = 0, interruptions } = settings;
  session.seeds.perFrameSalt = perFrameSalt;
  session.seeds.isMemoryless = settings.forgetsRandom ?? false;
  countTurns(session, hooks);
  const loops = settings.loops ? followLoops(session, hooks) : undefined;
  if (drawn) followDrawn(session, drawn, (canvas) => loops?.repaint(canvas));
  if (interruptions) followInterruptions(session, hooks, interruptions);
  if (state) followState(session, hooks, watchUnreadCode());
  // After `followDrawn`, which leaves out calls that nobody would see.
  if (digest) takeDigest(session, digest.probes);
  if (changes) makeChanges(session, hooks, changes);
}
