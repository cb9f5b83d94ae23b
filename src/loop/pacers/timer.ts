import type { Cancel } from '../host.ts';
import type { Pacer, Pacing } from './pacer.ts';

/** What the pacers that wait on timers share. */
export abstract class TimerPacer implements Pacer {
  protected readonly pacing: Pacing;
  /** The time that the next period counts from. */
  protected anchorMs: number;
  #cancel: Cancel | undefined;

  constructor(pacing: Pacing) {
    this.pacing = pacing;
    this.anchorMs = pacing.host.now();
  }

  /** A sleep needs a length, so without a cap there is one frame for each tick. */
  get periodMs(): number {
    return this.pacing.periodMs || 1000 / this.pacing.settings.tickRate;
  }

  request(): void {
    this.#cancel = this.wait();
  }

  cancel(): void {
    this.#cancel?.();
  }

  /** Starts the wait for the next frame. */
  protected abstract wait(): Cancel;
}
