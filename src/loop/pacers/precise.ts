import { keepDeadlines } from './eco.ts';
import type { Pacer } from './pacer.ts';

/** A late wake widens the margin by only this much of its lateness, so a rare stall costs little. */
const GROWTH = 0.5;
/** Each timely wake narrows it, with a half-life of about a second at 60 FPS. */
const DECAY = 0.99;
/** The most of each period that may go on spinning. */
const MAX_SPIN_SHARE = 0.1;

/** Sleeps until just short of the deadline, and spins for the rest. It learns how short. */
export const precise: Pacer = (game, run) => {
  const { host } = game;
  let marginMs = 0;
  return keepDeadlines(game, run, (wake, delayMs) => {
    const deadlineMs = host.now() + delayMs;
    const budgetMs = Math.min(game.settings.maxSpinMs, game.periodMs * MAX_SPIN_SHARE);
    marginMs = Math.min(marginMs, budgetMs);
    return host.sleep(() => {
      const lateMs = host.now() - deadlineMs;
      // After an overrun there was no sleep, and so nothing to learn about the timer.
      if (delayMs > marginMs) marginMs = lateMs > 0 ? marginMs + lateMs * GROWTH : marginMs * DECAY;
      host.spinUntil(Math.min(deadlineMs, host.now() + budgetMs));
      wake();
    }, delayMs - marginMs);
  });
};
