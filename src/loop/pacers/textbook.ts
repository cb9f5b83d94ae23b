import type { Cancel } from '../host.ts';
import { TimerPacer } from './timer.ts';

/** Sleeps for what is left of the period. Each timer's error stays in the frame rate for good. */
export class TextbookPacer extends TimerPacer {
  protected wait(): Cancel {
    const { host } = this.pacing;
    const sleepMs = Math.max(0, this.anchorMs + this.periodMs - host.now());
    return host.setTimer(() => {
      this.anchorMs = host.now();
      this.pacing.run(this.anchorMs);
    }, sleepMs);
  }
}
