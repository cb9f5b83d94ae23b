import type { DrawnSettings } from './drawn/following.ts';
import type { InterruptionPlan } from './interruptions/schedule.ts';
import type { Change } from './state/change.ts';

/** Which instruments a run carries, and how each is set. */
export interface Instruments {
  drawn?: DrawnSettings | undefined;
  state?: boolean | undefined;
  digest?: { probes: string[] } | undefined;
  changes?: Change[] | undefined;
  loops?: boolean | undefined;
  interruptions?: InterruptionPlan | undefined;
  forgetsRandom?: boolean | undefined;
  perFrameSalt?: number | undefined;
}
