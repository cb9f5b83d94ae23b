import type { FaultyLine } from '../../measure/low-rate-faults.ts';

export type CapSetting = 'uncapped' | number;

/** Over the rounds. */
export interface Spread {
  median: number;
  min: number;
  max: number;
}

/** What one setting costs, measured here in real time. */
export interface Cost<Setting> {
  setting: Setting;
  fps: number;
  /** In percent of one core. */
  cpuPercent: Spread;
  /** The share of the uncapped CPU that it saves; missing unless every round agrees that it does. */
  cpuSaved: number | undefined;
  /** Those of the whole computer. */
  watts: Spread | undefined;
  /** Estimated: how long a full battery would last at those watts. */
  batteryHours: number | undefined;
}

export interface SavingsRow extends Cost<CapSetting> {
  /** Simulated, against a run at 60 Hz with no cap; `null` where it could not be seen. */
  gameSpeed: number | null;
  /** Set where that is the speed of this one thing, and the rest of the game keeps its own. */
  slowPart?: string | undefined;
}

/** What to do about the figures. */
export interface SavingsAdvice {
  /**
   * `cap`: use the one named. `slow-motion`: mend the game first. `no-saving`: no cap was shown to
   * save anything. `inconclusive`: the game, or its speed under a cap, was not seen.
   */
  kind: 'cap' | 'slow-motion' | 'no-saving' | 'inconclusive';
  /** Such as "Cap the game at 30 FPS". */
  title: string;
  /** What it saves, or what stands in the way, a sentence or two to each. */
  reasons: string[];
  /** The cap to use, and the code that applies it. */
  use: { maxFps: number; code: string } | null;
}

export interface SavingsResult<Line extends FaultyLine = FaultyLine> {
  game: string;
  /** Those to fix before a lower cap is safe. */
  lines: Line[];
  /** Uncapped, then the caps from the highest down. There are none if the game could not be run. */
  rows: SavingsRow[];
  advice: SavingsAdvice;
  /** Why the rows have no watts, if they have none. */
  noWatts: string | undefined;
  /** How it was measured, in a sentence or two. */
  method: string;
  notes: string[];
}
