import type { Pacer } from './pacer.ts';

/** Sleeps for what is left of the period. Each timer's error stays in the frame rate for good. */
export const textbook: Pacer = (game, run) => {
  const { host } = game;
  let startMs = host.now();
  const wake = (): void => {
    startMs = host.now();
    run(startMs);
  };
  return () => host.setTimer(wake, Math.max(0, startMs + game.periodMs - host.now()));
};
