import { z } from 'zod';
import { portChannel } from './channel.ts';

/**
 * Carries timers to the main process, and its replies back. Times are on the shared timeline:
 * milliseconds of `process.hrtime` since the app started.
 */
export const clockChannel = portChannel('clock');

/** A timer whose deadline has passed fires at once, which is how the page reads the clock. */
export const timerRequest = z.object({ id: z.int(), deadlineMs: z.number() });
export type TimerRequest = z.infer<typeof timerRequest>;

export interface TimerReply {
  id: number;
  timeMs: number;
}
