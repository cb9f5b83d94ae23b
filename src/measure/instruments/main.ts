// The page script of a check.

import { hostPage } from '../../game/page/host.ts';
import { takeDigest } from './digest/index.ts';
import { followDrawn } from './drawn/index.ts';
import type { Instruments } from './settings.ts';
import { countTurns, followState, installHooks, makeChanges } from './state/index.ts';
import { watchUnreadCode } from './state/unread.ts';

const hooks = installHooks();
const session = hostPage();
if (session) {
  const { drawn, state, digest, changes, perFrameSalt = 0 } = session.plan.settings as Instruments;
  session.seeds.perFrameSalt = perFrameSalt;
  countTurns(session, hooks);
  if (drawn) followDrawn(session, drawn);
  if (state) followState(session, hooks, watchUnreadCode());
  // After `followDrawn`, which leaves out calls that nobody would see.
  if (digest) takeDigest(session, digest.probes);
  if (changes) makeChanges(session, hooks, changes);
}
