// Runs in the page's own world, any number of times. It has no way back to the main process.
import { capFrames, type FramesCap } from '../../loop/index.ts';
import { SET_CAP } from './set-cap.ts';

let cap: FramesCap | undefined;

/** `undefined` gives the page its own `requestAnimationFrame` back. */
function setCap(maxFps: number | undefined): void {
  if (maxFps === undefined) {
    cap?.stop();
    cap = undefined;
  } else if (!cap) {
    cap = capFrames(maxFps);
  } else if (cap.maxFps !== maxFps) {
    cap.maxFps = maxFps;
  }
}

if (!(SET_CAP in globalThis)) Object.defineProperty(globalThis, SET_CAP, { value: setCap });
