import type { InputScript } from '../game/input.ts';
import type { Problems } from '../game/traffic.ts';
import type { OwnFunction } from '../measure/code/code.ts';
import type { Excerpt, LineCause, Wanted } from '../measure/code/quote.ts';
import type { Channel } from '../measure/instruments/drawn/track.ts';
import type { Repaired } from '../measure/patch-trial.ts';
import type { Spot } from '../measure/paths/spot.ts';
import type { Play } from '../measure/play.ts';

export type { Excerpt, LineCause };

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
  | 'clamped-step'
  | 'tunnelling'
  | 'integration-error'
  | 'unstable-easing'
  | 'lost-presses'
  | 'dropped-remainder'
  | 'another-way';

/** A moment of the run at one rate, in game time. */
export interface Moment {
  hz: number;
  atMs: number;
}

/** Something drawn that changes with the refresh rate, and a moment at which that can be seen. */
export interface Finding extends Moment {
  name: string;
  /** The lines that drew it, such as `src/view.ts:42`, where known. */
  site: string | null;
  /** How many things like it do the same. */
  count: number;
  channel: Channel;
  /** What `rates` compares: how fast it goes, how far in the same time, or how far from end to end. */
  measure: 'speed' | 'distance' | 'range';
  cause: Cause;
  rates: RateSpeed[];
  /** The confirmed lines that were shown to change it, each as `file:line`. */
  lines: string[];
  /** What it does that is more than another speed, such as "falls past y = 470, where it stops at 60 Hz". */
  difference: string | null;
  /** The write that seems to move it, as `file:line`, where no line could be confirmed. */
  likelyLine: string | null;
  /** Where it is at `atMs` in each run, as far as that is known. It is not in the JSON. */
  spots: Spot[];
}

/** Something that no longer happens at 60 Hz as it did before an edit. */
export interface BehaviourChange {
  summary: string;
}

export type RiskId = 'time-jump' | 'double-loop' | 'judder' | 'drift';

/** A timing fault that changes no verdict: it is small, or the same on every screen. */
export interface Risk {
  id: RiskId;
  summary: string;
  fix: string;
  /** As for a `Line`, where the place is known. */
  file?: string;
  line?: number;
  path?: string;
  /** The text of that line, unless it is minified. */
  code?: string;
}

/** A line of code whose effect on the game's state depends on the refresh rate. */
export interface Line {
  /** The original source where there is a map, with forward slashes. */
  file: string;
  /** Both count from 1. */
  line: number;
  column: number;
  /** From the project's folder, if the file was found in it. It is not in the JSON. */
  path?: string;
  code: string;
  /** The function that holds it, such as `Sky.update`, and how often the file has this code. */
  within: string;
  copies: number;
  cause: LineCause;
  /** `confirmed` once changing the line was shown to change the game. */
  status: 'confirmed' | 'suspected';
  /** A suspected line that was not may well matter. */
  wasTried: boolean;
  /** What the patch does to it. With no patch, it is advice. */
  fix: string;
  /** Whether `fix` is code that can take the place of `code` with no other change. */
  isRewrite: boolean;
  /** The steps that it answers for, which a patch may rewrite. It is not in the JSON. */
  faultySteps: Wanted[];
  /** Such as "Friction is applied once a frame: 0.51× as far at 144 Hz". */
  summary: string;
  /** How fast the line changes its value. */
  rates: RateSpeed[];
  /** The line is an engine's or a library's, and none of the game's own calls it. */
  inEngine: boolean;
  /** Where the write itself is, as `file:line`, if that is in an engine or a helper that it calls. */
  via: string | null;
  excerpt: Excerpt;
}

/** What the check saw of the game. */
export interface Coverage {
  /** All of the below, in a sentence or two. */
  summary: string;
  /** Moving things that were compared across rates. */
  things: number;
  /** Places in the code that changed the game's state from frame to frame. */
  writes: number;
  /** The game's own functions, leaving out those of engines, and how many of them ran. */
  functions: number;
  functionsRun: number;
  /** Those that never ran, the ones that write per frame first. Evidence of version 1 names none. */
  neverRan: OwnFunction[];
  /** Limits that were reached, crowds that were sampled and scripts that could not be read. */
  limits: string[];
}

/** The input that the check found by itself. */
export interface Explored {
  input: InputScript;
  /** What the game answered to, such as "Enter starts the game". */
  steps: string[];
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
  /** Where a run first differs from the one at 60 Hz through a finding. */
  partsAt: Moment | null;
}

/** The whole judgement of the game apart from its confirmed lines, bars to a pass included. */
export interface Remainder extends Judgement {
  notes: string[];
}

export interface CheckResult extends Judgement, Problems {
  game: string;
  /** Game time in each run. */
  seconds: number;
  notes: string[];
  risks: Risk[];
  /** Only where there is the check of an earlier version to compare with. */
  changes?: BehaviourChange[] | undefined;
  /** The confirmed first, and of those the ones that matter most. */
  lines: Line[];
  /** So many lines are per frame that one fixed step is the better fix. */
  needsFixedStep: boolean;
  /** How the game did with a patch; `null` if none was run. */
  repaired: Repaired | null;
  /** What stands if all confirmed lines are accepted; `null` with none. It is not in the JSON. */
  remainder: Remainder | null;
  /** An error in play stopped the game for good. */
  diedInPlay: boolean;
  /** Why not every run was finished. */
  stopped: string | null;
  coverage: Coverage;
  /** Whether the game was played or only watched; `null` if the check was stopped before that. */
  play: Play | null;
  explored: Explored | null;
  /** What repeats its runs: their input, and the seeds of their random values. It is not in the JSON. */
  played: { input: InputScript; seeds: number[] };
  /** The folder to give as the root, if the page needs files from above its own. */
  neededRoot: string | null;
  /** Real time. */
  tookMs: { exploring: number; checking: number };
}
