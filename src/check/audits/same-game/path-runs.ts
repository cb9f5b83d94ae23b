import type { Evidence, Recording } from '../../../measure/evidence.ts';
import type { Traces } from '../../../measure/paths/traces.ts';
import type { RateRun } from '../drawn/index.ts';

export interface TracedRun extends RateRun {
  traces: Traces;
}

/** The runs whose paths are compared. */
export interface PathRuns {
  evidence: Evidence;
  /** The run at 60 Hz, its traces, and those of its repeat. */
  recording: Recording;
  base: Traces;
  control: Traces;
  /** One for each other rate, the slowest first. */
  rates: TracedRun[];
}
