// The page script of a check.

import { hostPage } from '../../game/page/host.ts';
import { followDrawn } from './drawn/index.ts';
import type { Instruments } from './settings.ts';

const session = hostPage();
if (session) {
  const { drawn } = session.plan.settings as Instruments;
  if (drawn) followDrawn(session, drawn);
}
