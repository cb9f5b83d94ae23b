// The page script of a run in real time. All that it does in a frame, besides the cap, is count it.

import { keepPageInPlace, removePeerConnections } from '../../../game/page/guards.ts';
import { IS_WINDOW } from '../../../game/page/scope.ts';
import type { PagePlan } from '../../../game/plan.ts';
import { capFrames } from '../../../loop/index.ts';
import { pageLock } from '../../../loop/page/frame-source.ts';
import { type CapSettings, type FrameTally, TALLY_NAME } from './protocol.ts';

declare const PLAN: PagePlan;

removePeerConnections();
if (IS_WINDOW) {
  const tally = { frames: 0, lockRate: undefined, leftFor: undefined, dialogs: new Set<string>() };
  Object.defineProperty(window, TALLY_NAME, { value: tally });
  keepPageInPlace(tally);
  const { maxFps } = PLAN.settings as CapSettings;
  if (maxFps !== undefined) capFrames(maxFps);
  countFrames(tallyOfTop() ?? tally);
}

function tallyOfTop(): FrameTally | undefined {
  try {
    return Reflect.get(top ?? {}, TALLY_NAME);
  } catch {
    return undefined;
  }
}

/** Asking for frames of its own would keep a browser busy that the game leaves at rest. */
function countFrames(tally: FrameTally): void {
  let frames = 0;
  let lastMs = -1;
  // A proxy keeps the mark by which a game's own loop knows of the cap.
  globalThis.requestAnimationFrame = new Proxy(requestAnimationFrame, {
    apply: (request, _self, [callback]) =>
      request((timeMs) => {
        if (timeMs !== lastMs) tally.frames = Math.max(tally.frames, ++frames);
        tally.lockRate ??= pageLock()?.rate;
        lastMs = timeMs;
        callback(timeMs);
      }),
  });
}
