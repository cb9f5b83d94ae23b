import { FrameGate, type Limit } from './page/frame-gate.ts';
import { refuse } from './refuse.ts';

export interface CapFramesOptions {
  /** `exact`, the default, meets the cap on average, and `even` on a divisor of the refresh rate. */
  capMode?: 'exact' | 'even' | undefined;
}

/** One cap on a page's frames. */
export interface FramesCap {
  /** The most frames in a second. It can be changed, and `Infinity` is no cap. */
  maxFps: number;
  /** Lifts this cap for good. Any others still hold. */
  stop(): void;
}

/**
 * Caps `requestAnimationFrame` for the whole page, whatever its engine. Of several caps, a loop's
 * `maxFps` among them, the lowest holds.
 */
export function capFrames(maxFps: number, options: CapFramesOptions = {}): FramesCap {
  const { capMode = 'exact', ...unknown } = options;
  checkRate(maxFps);
  for (const name of Object.keys(unknown)) refuse(`unknown option "${name}"`);
  if (capMode !== 'exact' && capMode !== 'even')
    refuse(`capMode must be exact or even, not ${capMode}`);
  if (!globalThis.requestAnimationFrame) refuse('capFrames needs requestAnimationFrame');

  const gate = FrameGate.ofPage();
  const limit: Limit = { maxFps, capMode, cause: 'game', reason: 'Set by the game' };
  let stopped = false;
  gate.hold(limit);
  return {
    get maxFps(): number {
      return limit.maxFps;
    },
    set maxFps(value: number) {
      checkRate(value);
      limit.maxFps = value;
      if (!stopped) gate.hold(limit);
    },
    stop(): void {
      stopped = true;
      gate.release(limit);
    },
  };
}

function checkRate(maxFps: number): void {
  if (typeof maxFps === 'number' && maxFps > 0) return;
  refuse(`maxFps must be a number above 0, not the ${typeof maxFps} ${maxFps}`);
}
