import { eco } from './eco.ts';
import type { Pacer } from './pacer.ts';

/** A late wake widens the margin by only this much of its lateness, so a rare stall costs little. */
const GROWTH = 0.5;
/** Each timely wake narrows it, with a half-life of about a second at 60 FPS. */
const DECAY = 0.99;
/** The most of each period that may go on spinning. */
const MAX_SPIN_SHARE = 0.1;
/** Readings that differ by less than this differ only by rounding. */
const EPSILON_MS = 0.001;

/** Sleeps until just short of the deadline, and spins for the rest. It learns how short. */
export const precise: Pacer = (parts, run) => {
  const { host, settings, cap } = parts;
  let marginMs = 0;
  let lastSleptMs = 0;
  /** A spin lasts until the clock's next step, so there is none until a short step has been seen. */
  let fineClock = false;
  return eco(parts, run, (wake, delayMs) => {
    const startMs = host.now();
    const budgetMs = Math.min(settings.maxSpinMs, cap.periodMs * MAX_SPIN_SHARE);
    marginMs = fineClock ? Math.min(marginMs, budgetMs) : 0;
    return host.sleep(() => {
      const sleptMs = host.now() - startMs;
      const stepMs = Math.abs(sleptMs - lastSleptMs);
      fineClock ||= stepMs > EPSILON_MS && stepMs < budgetMs;
      lastSleptMs = sleptMs;
      const lateMs = sleptMs - delayMs;
      // After an overrun there was no sleep, and so nothing to learn about the timer.
      if (delayMs > marginMs) marginMs = lateMs > 0 ? marginMs + lateMs * GROWTH : marginMs * DECAY;
      if (fineClock) host.spinUntil(Math.min(startMs + delayMs, host.now() + budgetMs));
      wake();
    }, delayMs - marginMs);
  });
};
