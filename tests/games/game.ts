import type { Cause, LineCause, RiskId } from '../../src/check/result.ts';

/** Text that stands once in a file, and what takes its place. */
export type Edit = [from: string, to: string];

/** A file in a game's `src`, the edit that makes a line of it faulty, and edits that go with it. */
export type Fault = [file: string, faulty: Edit, ...others: Edit[]];

export type Kind = LineCause | 'long-count' | Cause | RiskId;

/**
 * A game whose source, in the folder of its name, keeps its speed at every refresh rate. Its
 * `input.json` plays it for `GAME_SECONDS`.
 */
export interface TestGame {
  name: string;
  /** Modules to keep out of the game's own bundle. */
  ownChunk?: RegExp;
  /** Each changes what the game shows under its input. */
  faults: Record<string, Fault>;
  /** Those that are more than a plain step taken once a frame, each with what it is. */
  kinds?: Record<string, Kind>;
  /** The faults that its wrong version has all at once. */
  wrong: string[];
}

export const GAME_SECONDS = 4;
