import { z } from 'zod';
import type { CheckResult } from '../check/result.ts';
import { inputScriptSchema, MAX_SECONDS } from '../game/input.ts';
import { BASE_HZ } from '../measure/rates.ts';
import { type RatePane, TELLING_HZ } from './pane.ts';

/** What makes a replay show the very runs that a check or a profile judged. */
export const rerunSchema = z.object({
  input: inputScriptSchema,
  seconds: z.number().positive().max(MAX_SECONDS),
  /** The moment that matters most, for a run that is longer than a film. */
  atMs: z.number().min(0).optional(),
  /** The seed of each place that took random values, in turn. */
  seeds: z.array(z.int()).optional(),
  /** A check's, which rest on more runs than a replay makes. */
  speeds: z.array(z.object({ hz: z.number(), speed: z.number().nullable() })).optional(),
});
export type Rerun = z.output<typeof rerunSchema>;

export function rerunOf({ played, seconds, verdict, rates, findings }: CheckResult): Rerun {
  const speeds = verdict === 'inconclusive' ? undefined : rates;
  return { ...played, seconds, speeds, atMs: findings[0]?.atMs };
}

/** 60 Hz, and the rate that differs most. */
export function panesFor({ findings }: CheckResult): RatePane[] {
  const hz = findings.find((finding) => finding.hz !== BASE_HZ)?.hz ?? TELLING_HZ;
  return [{ hz: BASE_HZ }, { hz }];
}
