import { z } from 'zod';
import { line } from './channel.ts';

/**
 * Carries alarms to the main process, and their rings back. Times are on the shared timeline:
 * milliseconds of `process.hrtime` since the app started.
 */
export const clockLine = line('clock');

/** An alarm whose deadline has passed rings at once, which is how the page reads the clock. */
export const alarm = z.object({ id: z.int(), deadlineMs: z.number() });
export type Alarm = z.infer<typeof alarm>;

export interface Ring {
  id: number;
  timeMs: number;
}
