import type { RefreshWalk } from '../common/frame-start.ts';

/** The rate of most screens, at which a lead-in runs. */
export const USUAL_HZ = 60;
/** Without it, whether `elapsed >= 1000 / 60` holds at 60 Hz would be down to rounding. */
const PERIOD_STRETCH = 1 + 1e-9;

/** A spell in which the game's thread does nothing: no frames and no timers. */
export interface Hitch {
  atMs: number;
  durationMs: number;
}

/** The display that a game is made to believe in. */
export interface Display {
  hz: number;
  /** In order of time. */
  hitches: Hitch[];
  /** A spell in a hidden tab, where a page gets no frames and its timers wake once a second. */
  hidden?: Hitch;
  /** Until this time the display runs at `leadInHz`, or else at `USUAL_HZ`. */
  leadInMs: number;
  leadInHz?: number;
  /** From 0 to 1: frames are this much shorter and longer than their period, in turn. */
  unevenness: number;
  /** A task that waits on the clock is given that time back, so no refresh is missed. */
  hasNoLoad?: boolean;
}

export function steadyDisplay(hz: number): Display {
  return { hz, hitches: [], leadInMs: 0, unevenness: 0 };
}

/** Walks forward through a display's refreshes, the first of which is at time 0. */
export class DisplayRefreshes implements RefreshWalk {
  lastMs = 0;
  nextMs = 0;
  readonly #display: Display;
  #count = 0;

  constructor(display: Display) {
    this.#display = display;
    this.advanceTo(0);
  }

  advanceTo(timeMs: number): void {
    const { hz, leadInMs, leadInHz = USUAL_HZ, unevenness } = this.#display;
    while (this.nextMs <= timeMs) {
      const share = this.#count++ % 2 === 0 ? 1 + unevenness : 1 - unevenness;
      this.lastMs = this.nextMs;
      this.nextMs += (1000 / (this.lastMs < leadInMs ? leadInHz : hz)) * share * PERIOD_STRETCH;
    }
  }
}
