import type { Display } from './host.ts';

/** What a loop needs to know of `capFrames`, so that the two caps do not beat against each other. */
export interface PageCap extends Display {
  /** The time between the page's frames; 0 while nothing caps them. */
  readonly periodMs: number;
  /** The browser's own frame callbacks. */
  readonly native: Display;
}

/**
 * The key under which `requestAnimationFrame` carries its cap. A page may hold two copies of the
 * library, the game's and one that `savePower` put there, and both must find the same cap.
 */
export const PAGE_CAP: unique symbol = /* @__PURE__ */ Symbol.for('looplab.pageCap');

export type Capped<Cap extends PageCap = PageCap> = typeof requestAnimationFrame & {
  [PAGE_CAP]?: Cap;
};
