// The page script of an exploration.

import { hostPage } from '../../../game/page/host.ts';
import { IS_WINDOW } from '../../../game/page/scope.ts';
import { sumOutput } from '../../instruments/digest/index.ts';
import { Sums } from '../../instruments/digest/sums.ts';
import { Labels } from './labels.ts';
import { watchListeners } from './listeners.ts';
import { watchShapes } from './shapes.ts';
import { uiOf } from './ui.ts';
import { skipUnseen } from './unseen.ts';

/** Each frame and each timer gets sums of its own. */
const SLICE_MS = 1;

const session = hostPage();
if (session) {
  const sums = new Sums(session.clock, SLICE_MS);
  const labels = new Labels(session.clock);
  // First, so that calls are summed even when they are skipped.
  skipUnseen(session);
  const probes = session.plan.settings as string[];
  sumOutput(session, sums, { probes, onLabel: (...call) => labels.note(...call) });
  session.answer('output', () => sums.take());
  if (IS_WINDOW) {
    const listeners = watchListeners();
    session.answer('ui', () => uiOf(listeners, labels.targets()));
    session.answer('shapes', watchShapes());
  }
}
