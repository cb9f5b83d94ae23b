// Runs in the page's own world, any number of times. It has no way back to the main process.
import type { CapInForce } from '../../loop/index.ts';
import { NO_CAP } from '../../loop/page/cap-in-force.ts';
import { FrameGate, type Limit } from '../../loop/page/frame-gate.ts';
import { SET_CAP } from './set-cap.ts';

const limit: Limit = { ...NO_CAP, capMode: 'exact' };
/** Kept, since it cannot be found again once other code has wrapped `requestAnimationFrame`. */
let gate: FrameGate | undefined;

/** `undefined` gives the page its own `requestAnimationFrame` back. */
function setCap(cap: CapInForce | undefined): void {
  gate ??= FrameGate.ofPage();
  if (cap) gate.hold(Object.assign(limit, cap));
  else gate.release(limit);
}

if (!(SET_CAP in globalThis)) Object.defineProperty(globalThis, SET_CAP, { value: setCap });
