import type { Cancel } from '../host.ts';
import { TimerPacer } from './timer.ts';

/** Sleeps to deadlines that are a period apart, so one late wake makes the next sleep shorter. */
export class EcoPacer extends TimerPacer {
  protected wait(): Cancel {
    const { host } = this.pacing;
    const { periodMs } = this;
    // Debt beyond one period is forgiven: repaying a stall would be a burst of frames.
    const deadlineMs = Math.max(this.anchorMs + periodMs, host.now() - periodMs);
    return this.sleepUntil(deadlineMs, () => {
      this.anchorMs = deadlineMs;
      this.pacing.run(host.now());
    });
  }

  protected sleepUntil(deadlineMs: number, wake: () => void): Cancel {
    const { host } = this.pacing;
    return host.sleep(wake, deadlineMs - host.now());
  }
}
