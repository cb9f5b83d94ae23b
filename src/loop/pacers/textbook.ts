import type { Pacer } from './pacer.ts';

/** Sleeps for what is left of the period. Each timer's error stays in the frame rate for good. */
export const textbook: Pacer = ({ host, cap }, run) => {
  let startMs = host.now();
  const wake = (): void => {
    startMs = host.now();
    run(startMs);
  };
  return () => host.setTimer(wake, Math.max(0, startMs + cap.periodMs - host.now()));
};
