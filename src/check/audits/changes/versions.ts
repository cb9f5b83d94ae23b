import type { Evidence, Recording } from '../../../measure/evidence.ts';
import type { Traces } from '../../../measure/paths/traces.ts';

/** One version of a game at 60 Hz. */
export interface Version {
  evidence: Evidence;
  recording: Recording;
  traces: Traces;
  /** Other runs of it that ought to be the same game. */
  alike: Recording[];
}

export interface Versions {
  before: Version;
  after: Version;
}

export interface VersionChange {
  /** The thing's name, which all that are told of it share. */
  subject: string;
  summary: string;
}
