import type { Problems } from '../game/traffic.ts';
import type { Channel } from './instruments/drawn/track.ts';

export type Verdict = 'independent' | 'dependent' | 'inconclusive';

/** Speed relative to 60 Hz; `null` where it could not be measured. */
export interface RateSpeed {
  hz: number;
  speed: number | null;
}

export type Cause =
  | 'per-frame'
  | 'per-frame-force'
  | 'per-frame-spawning'
  | 'rounding'
  | 'frame-cap'
  | 'clamped-step';

/** Something that changes with the refresh rate. */
export interface Finding {
  name: string;
  /** The lines that drew it, such as `game.js:42`, where known. */
  site: string | null;
  /** How many things like it do the same. */
  count: number;
  channel: Channel;
  /** What `rates` compares: how fast it goes, how far in the same time, or how far from end to end. */
  measure: 'speed' | 'distance' | 'range';
  cause: Cause;
  rates: RateSpeed[];
}

export interface Judgement {
  verdict: Verdict;
  /** The verdict and its grounds in a sentence or two. */
  summary: string;
  /** For the thing that differs most. */
  rates: RateSpeed[];
  /** How far things got at 60 Hz with hitches. Losing time to a stall is not a fault. */
  hitchSpeed: number | null;
  /** Moving things that were compared across rates. */
  followed: number;
  /** Of those, how many kept their speed. The rest are faulty, or went their own ways. */
  kept: number;
  /** Moving things left out because they differed between two runs at 60 Hz. */
  unrepeatable: number;
  /** The worst first. */
  findings: Finding[];
}

export interface Picture {
  hz: number;
  atMs: number;
  /** A JPEG as a `data:` URL. */
  url: string;
}

export interface CheckResult extends Judgement, Problems {
  game: string;
  /** Game time in each run. */
  seconds: number;
  notes: string[];
  pictures: Picture[];
}
