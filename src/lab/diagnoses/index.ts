import type { Metrics, Pictures } from '../metrics.ts';
import type { SceneOutcome } from '../outcome.ts';
import type { RunSetup } from '../setup.ts';
import type { Timeline } from '../timeline.ts';
import { beat, coarseTimer, judder, unevenCap } from './pacing.ts';
import { type Diagnosis, type DiagnosisRule, runFiguresOf } from './run-figures.ts';
import { wrongSpeed } from './speed.ts';
import { notRepeatable, tunnelling } from './state.ts';

export type { Diagnosis } from './run-figures.ts';

/** The gravest first. */
const RULES: DiagnosisRule[] = [
  wrongSpeed,
  tunnelling,
  notRepeatable,
  coarseTimer,
  unevenCap,
  beat,
  judder,
];

export function diagnose(
  setup: RunSetup,
  timeline: Timeline,
  pictures: Pictures,
  figures: Metrics & SceneOutcome,
): Diagnosis[] {
  const run = runFiguresOf(setup, timeline, pictures, figures);
  return RULES.flatMap((rule) => rule(run) ?? []);
}
