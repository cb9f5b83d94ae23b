import type { Problems } from '../../game/traffic.ts';
import type { Evidence, Recording } from '../../measure/evidence.ts';
import type { Drawing } from './drawn/judge.ts';

/** What is known of a game in which no fault was found. */
export interface PassFacts {
  evidence: Evidence;
  /** The plain run at 60 Hz, and all those that the verdict rests on. */
  base: Recording;
  recordings: Recording[];
  problems: Problems;
  drawing: Drawing;
  functionsRun: number;
  /** How many lines look per frame, and could not be tried. */
  untried: number;
}

/** Gives the reason, in a sentence or two, why the game may not be passed. */
export type InconclusiveRule = (facts: PassFacts) => string | undefined;
