import type { Host } from '../host.ts';
import type { PacerParts, Wait } from './pacer.ts';

/** Sleeps to deadlines that are a period apart, so one late wake makes the next sleep shorter. */
export function eco(
  { host, cap }: PacerParts,
  run: (timeMs: number) => void,
  sleep: Host['sleep'] = (wake, delayMs) => host.sleep(wake, delayMs),
): Wait {
  let lastDeadlineMs = host.now();
  let lastNowMs = 0;
  /** How long a coarse clock has given that same reading, as far as our own sleeps tell. */
  let stuckMs = 0;
  return () => {
    const nowMs = host.now();
    // Debt beyond one period is forgiven: repaying a stall would be a burst of frames.
    const deadlineMs = Math.max(lastDeadlineMs + cap.periodMs, nowMs - cap.periodMs - stuckMs);
    stuckMs = nowMs === lastNowMs ? Math.max(0, lastDeadlineMs - nowMs) : 0;
    return sleep(
      () => {
        lastNowMs = nowMs;
        lastDeadlineMs = deadlineMs;
        run(host.now());
      },
      deadlineMs - nowMs - stuckMs,
    );
  };
}
