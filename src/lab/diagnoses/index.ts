import type { Metrics, Pictures } from '../metrics.ts';
import type { Outcome } from '../outcome.ts';
import type { Setup } from '../setup.ts';
import type { Timeline } from '../timeline.ts';
import { type Diagnosis, gather, type Rule } from './evidence.ts';
import { beat, coarseTimer, judder, unevenCap } from './pacing.ts';
import { wrongSpeed } from './speed.ts';
import { notRepeatable, tunnelling } from './state.ts';

export type { Diagnosis } from './evidence.ts';

/** The gravest first. */
const RULES: Rule[] = [wrongSpeed, tunnelling, notRepeatable, coarseTimer, unevenCap, beat, judder];

export function diagnose(
  setup: Setup,
  timeline: Timeline,
  pictures: Pictures,
  figures: Metrics & Outcome,
): Diagnosis[] {
  const evidence = gather(setup, timeline, pictures, figures);
  return RULES.flatMap((rule) => rule(evidence) ?? []);
}
