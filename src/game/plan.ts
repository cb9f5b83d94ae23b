import type { SoundShape } from './diagnostics.ts';
import type { Display } from './display.ts';

/** What the script in the page is told before the game starts. */
export interface PagePlan {
  display: Display;
  /** `step` waits for the driver to move time on; `play` keeps up with real time. */
  mode: 'step' | 'play';
  /** Real time to waste on each frame, which exposes whatever runs on a real clock. */
  realDelayMs: number;
  /** For the instruments of the page script, as JSON. */
  settings?: unknown;
  /** Set by `visit`: scripts are not the bytes that the game's hashes expect. */
  isRewritten?: boolean;
  /** Set by `visit`: local files answer for these hosts, and may not be the bytes that are expected. */
  standInHosts?: string[] | undefined;
  seeds?: SeedPlan | undefined;
  /** These are not decoded again: the game gets silence of the same length. */
  sounds?: SoundShape[] | undefined;
}

/**
 * Each place in the code has a seed of its own, so an edit that moves code changes the random
 * values. This gives places other seeds: by the order in which they ask, or by their own.
 */
export type SeedPlan = { inOrder: number[] } | { inPlaceOf: [own: number, given: number][] };

export function pagePlan(display: Display, rest: Partial<PagePlan> = {}): PagePlan {
  return { display, mode: 'step', realDelayMs: 0, ...rest };
}

/** The function through which a page that is being played reports its input. */
export const INPUT_BINDING = '__looplabInput';

/** The function through which a frame that stays on real time says that it draws. */
export const FOREIGN_FRAME_BINDING = '__looplabForeignFrame';

/** The function through which a page asks for the real frames that it has been spared. */
export const REAL_FRAME_BINDING = '__looplabRealFrame';

/** Where the page has stopped. If it was only too `slow` to finish, it is to be called again. */
export interface Halt {
  nowMs: number;
  why: 'still' | 'loading' | 'slow' | 'left';
}
