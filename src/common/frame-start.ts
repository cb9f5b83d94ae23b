/** What Chromium needs between the end of one frame callback and the start of a late one. */
const TURNAROUND_MS = 0.2;

/** A screen's refreshes, walked forward. */
export interface RefreshWalk {
  /** The latest refresh that has been reached, and the one after it. */
  readonly lastMs: number;
  readonly nextMs: number;
  advanceTo(timeMs: number): void;
}

/**
 * When frame callbacks start. As in Chromium, there is at most one for each refresh, and a late one
 * does not wait for the next: it runs at once, with the timestamp of the refresh that it missed.
 * So 20 ms of work gives 50 FPS on a 60 Hz screen, not 30.
 */
export class FrameStarts {
  readonly #refreshes: RefreshWalk;
  #earliestMs: number;

  constructor(refreshes: RefreshWalk) {
    this.#refreshes = refreshes;
    this.#earliestMs = refreshes.nextMs;
  }

  /** When a callback starts, on a thread that is free from `freeMs`. */
  dueMs(freeMs: number): number {
    return this.#earliestMs > freeMs ? this.#earliestMs : freeMs + TURNAROUND_MS;
  }

  /** Takes the callback that runs at `nowMs`, and gives its timestamp. */
  take(nowMs: number): number {
    this.#refreshes.advanceTo(nowMs);
    this.#earliestMs = this.#refreshes.nextMs;
    return this.#refreshes.lastMs;
  }

  /** Without v-sync a callback is stamped with its own time, and the next may come `gapMs` later. */
  takeUnsynced(nowMs: number, gapMs: number): number {
    this.#earliestMs = nowMs + gapMs;
    return nowMs;
  }
}
