import { FrameStarts } from '../../common/frame-start.ts';
import type { Pc } from '../machine.ts';
import { Refreshes } from './refreshes.ts';

/** When frame callbacks come, and when pictures appear. */
export class VirtualScreen {
  readonly #sync: Pc['sync'];
  // Pictures appear after their callbacks, so each needs its own place in time.
  readonly #callbacks: Refreshes;
  readonly #pictures: Refreshes;
  readonly #starts: FrameStarts;
  #lastShownMs = 0;

  constructor(pc: Pc) {
    this.#sync = pc.sync;
    this.#callbacks = new Refreshes(pc);
    this.#pictures = new Refreshes(pc);
    this.#starts = new FrameStarts(this.#callbacks);
  }

  /** When a callback that is asked for at `nowMs` falls due. */
  dueMs(nowMs: number): number {
    return this.#starts.dueMs(nowMs);
  }

  /** Takes the callback that runs at `nowMs`, and gives its timestamp. */
  stampMs(nowMs: number): number {
    if (this.#sync === 'vsync') return this.#starts.take(nowMs);
    this.#callbacks.advanceTo(nowMs);
    return this.#starts.takeUnsynced(nowMs, this.#shortestGapMs(this.#callbacks));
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
