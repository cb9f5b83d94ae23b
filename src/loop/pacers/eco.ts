import type { Game } from '../game.ts';
import type { Cancel } from '../host.ts';
import type { Pacer, Wait } from './pacer.ts';

/** Sleeps to deadlines that are a period apart, so one late wake makes the next sleep shorter. */
export const eco: Pacer = (game, run) =>
  keepDeadlines(game, run, (wake, delayMs) => game.host.sleep(wake, delayMs));

/** The deadlines of `eco`, with any way of sleeping. */
export function keepDeadlines(
  game: Game,
  run: (timeMs: number) => void,
  sleep: (wake: () => void, delayMs: number) => Cancel,
): Wait {
  const { host } = game;
  let lastDeadlineMs = host.now();
  return () => {
    const nowMs = host.now();
    // Debt beyond one period is forgiven: repaying a stall would be a burst of frames.
    const deadlineMs = Math.max(lastDeadlineMs + game.periodMs, nowMs - game.periodMs);
    return sleep(() => {
      lastDeadlineMs = deadlineMs;
      run(host.now());
    }, deadlineMs - nowMs);
  };
}
