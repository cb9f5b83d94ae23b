// The page script that films a game, and follows what it draws for its speed.

import { hostPage } from '../../game/page/host.ts';
import { IS_WINDOW } from '../../game/page/scope.ts';
import { capFrames } from '../../loop/cap-frames.ts';
import { followDrawn } from '../../measure/instruments/drawn/index.ts';
import { repeatRun } from '../../profile/page/run-on-pc.ts';
import { drawingOn, watchDrawing } from '../../profile/pcs/page/drawing.ts';
import { Camera } from './camera.ts';
import { keepDrawingBuffers } from './drawing-buffer.ts';
import { findGameBox } from './game-box.ts';
import type { FilmSettings } from './protocol.ts';

const session = hostPage();
if (session) {
  const settings = session.plan.settings as FilmSettings;
  const isTop = IS_WINDOW && window === top;
  if (settings.camera) keepDrawingBuffers(session);
  else if (isTop) findGameBox(session);
  const camera = isTop && settings.camera ? new Camera(session, settings.camera) : undefined;

  followDrawn(session, settings.drawn);
  watchDrawing(session, () => false);
  if (settings.maxFps && 'requestAnimationFrame' in globalThis) capFrames(settings.maxFps);
  if (settings.repeat) repeatRun(session, settings.repeat);

  // The frames of a window share its session.
  if (isTop || !IS_WINDOW) {
    const drew = drawingOn(session, 0);
    const framesMs: number[] = [];
    session.afterFrame.push(() => {
      const hasDrawn = drew();
      if (hasDrawn) framesMs.push(session.clock.nowMs);
      camera?.endFrame(hasDrawn);
    });
    session.answer('filmed', () => ({ framesMs: framesMs.splice(0), shown: camera?.report() }));
  }
}
