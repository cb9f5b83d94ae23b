import { keepDeadlines } from './eco.ts';
import type { Pacer } from './pacer.ts';

/** Frames back to back, with only a chance to paint and take input between. A cap still holds. */
export const uncapped: Pacer = (game, run) =>
  keepDeadlines(game, run, (wake, delayMs) =>
    game.host.sleep(wake, Math.max(delayMs, game.settings.restMs)),
  );
