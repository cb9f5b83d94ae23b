import type { DrawnSettings } from './drawn/following.ts';

/** Which instruments a run carries, and how each is set. */
export interface Instruments {
  drawn?: DrawnSettings;
}
