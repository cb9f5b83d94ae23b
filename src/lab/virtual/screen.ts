import type { Pc } from '../machine.ts';
import { Refreshes } from './refreshes.ts';

/** What Chromium needs between the end of one frame callback and the start of a late one. */
export const TURNAROUND_MS = 0.2;

/**
 * When frame callbacks come, and when pictures appear. As in Chromium, there is at most one
 * callback for each refresh, and a late one does not wait for the next: it runs at once, with the
 * timestamp of the refresh that it missed. So 20 ms of work gives 50 FPS on a 60 Hz screen, not 30.
 */
export class Screen {
  readonly #sync: Pc['sync'];
  // Pictures appear after their callbacks, so each needs its own place in time.
  readonly #callbacks: Refreshes;
  readonly #pictures: Refreshes;
  #nextCallbackMs: number;
  #lastShownMs = 0;

  constructor(pc: Pc) {
    this.#sync = pc.sync;
    this.#callbacks = new Refreshes(pc);
    this.#pictures = new Refreshes(pc);
    this.#nextCallbackMs = this.#callbacks.nextMs;
  }

  /** When a callback that is asked for at `nowMs` falls due. */
  dueMs(nowMs: number): number {
    return this.#nextCallbackMs > nowMs ? this.#nextCallbackMs : nowMs + TURNAROUND_MS;
  }

  /** Takes the callback that runs at `nowMs`, and gives its timestamp. */
  stampMs(nowMs: number): number {
    const refreshes = this.#callbacks;
    refreshes.advanceTo(nowMs);
    if (this.#sync === 'vsync') {
      this.#nextCallbackMs = refreshes.nextMs;
      return refreshes.lastMs;
    }
    this.#nextCallbackMs = nowMs + this.#shortestGapMs(refreshes);
    return nowMs;
  }

  /** When a picture finished at `doneMs` appears. If the next gets the same time, it never does. */
  shownMs(doneMs: number): number {
    const refreshes = this.#pictures;
    refreshes.advanceTo(doneMs);
    if (this.#sync === 'vsync') return refreshes.nextMs;
    if (doneMs >= this.#lastShownMs) {
      this.#lastShownMs = Math.max(doneMs, this.#lastShownMs + this.#shortestGapMs(refreshes));
    }
    return this.#lastShownMs;
  }

  #shortestGapMs({ lastMs, nextMs }: Refreshes): number {
    return this.#sync === 'off' ? 0 : nextMs - lastMs;
  }
}
