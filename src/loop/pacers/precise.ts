import type { Cancel } from '../host.ts';
import { EcoPacer } from './eco.ts';

/** A late wake widens the margin by this much of its lateness, so a rare stall costs little. */
const GROWTH = 0.5;
/** Each timely wake narrows it, with a half-life of about a second at 60 FPS. */
const DECAY = 0.99;
/** The most of each period that may go on spinning. */
const MAX_SPIN_SHARE = 0.1;

/** Sleeps until just short of the deadline, and spins for the rest. It learns how short. */
export class PrecisePacer extends EcoPacer {
  #marginMs = 0;

  protected override sleepUntil(deadlineMs: number, wake: () => void): Cancel {
    const { host, settings } = this.pacing;
    const budgetMs = Math.min(settings.maxSpinMs, this.periodMs * MAX_SPIN_SHARE);
    const marginMs = Math.min(this.#marginMs, budgetMs);
    // A frame that overran says nothing about the timer.
    const sleeps = deadlineMs - marginMs > host.now();
    return super.sleepUntil(deadlineMs - marginMs, () => {
      const lateMs = host.now() - deadlineMs;
      if (sleeps) this.#marginMs = lateMs > 0 ? marginMs + lateMs * GROWTH : marginMs * DECAY;
      host.spinUntil(Math.min(deadlineMs, host.now() + budgetMs));
      wake();
    });
  }
}
