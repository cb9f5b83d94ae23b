import type { InputScript } from '../../game/input.ts';
import type { Problems } from '../../game/traffic.ts';
import type { Diagnosis } from '../../lab/diagnoses/run-figures.ts';

export type FigureRange = [least: number, most: number];

/** How far apart the figures of several runs lay. */
export interface RunSpread {
  runs: number;
  fps: FigureRange;
  onePercentLowFps: FigureRange;
  p99Ms: FigureRange;
}

/** Why a PC's figures may be too good to hold a budget. */
export interface Unreliability {
  reason: string;
  /** The frame rate that can still be vouched for. With none, nothing can. */
  fps?: number;
}

/** The game on one virtual PC. Its figures are simulated, from costs that were measured here. */
export interface PcResult {
  /** The PC's id. */
  machine: string;
  machineName: string;
  refreshHz: number;
  /** How many times longer work takes than here. A capture has none: it keeps its frame times. */
  slowdown: number | null;
  /** Frames in which the game drew. A figure is null where the run gives none. */
  fps: number | null;
  p99Ms: number | null;
  onePercentLowFps: number | null;
  /** Against a run at 60 Hz with no load, where 1 is the same speed. */
  gameSpeed: number | null;
  /** The share of the time for which the page's thread was working. */
  busyShare: number | null;
  /** Where the game was timed more than once. The figures above are those of the best run. */
  spread?: RunSpread | undefined;
  unreliable?: Unreliability | undefined;
  /** Why a figure is null, in a sentence. */
  unavailable: string | null;
  /** The worst first. With none, and no figure unavailable, the game runs well. */
  diagnoses: Diagnosis[];
  /** In order, for a chart. */
  frameTimesMs: number[];
}

/** One of the functions that cost the most, measured here at 60 Hz. */
export interface CostlyFunction {
  name: string;
  /** The original source, where a source map leads to it. Both numbers count from 1. */
  file: string;
  line: number;
  column: number;
  isEngine: boolean;
  /** Its own time and that of the browser's functions that it calls, in the average frame. */
  msPerFrame: number;
  /** Of the time in the page's scripts, with their garbage collection. */
  share: number;
}

/** The game on this computer, measured in real time. */
export interface Here {
  /** Of the processor, on the scale of each PC's `processorScore`. */
  score: number;
  /** Of the scores that were taken in the course of the profile. The best counts. */
  scoreRange?: FigureRange;
  /** The share of the timed runs that went to other programs, and is left out of every figure. */
  lostShare?: number;
  fps: number | null;
  /** What a frame costs the thread that draws: the game's scripts, and layout and painting. */
  scriptMs: number | null;
  browserMs: number | null;
}

export interface ProfileResult extends Problems {
  game: string;
  /** The game time of each run. */
  seconds: number;
  maxFps: number | null;
  here: Here | null;
  pcs: PcResult[];
  /** At most five, the costliest first. */
  functions: CostlyFunction[];
  /** Reasons to doubt the figures, and then what else to know about them. Each is a sentence. */
  warnings: string[];
  notes: string[];
  /** The input that exploring found, and what the game answered to. */
  explored: { input: InputScript; steps: string[] } | null;
  /** The `--root` that would serve what the game asked for from above its folder. */
  neededRoot: string | null;
  tookMs: number;
}

/** The profile of one scenario. The name is empty where the game has only one. */
export interface NamedProfile {
  name: string;
  result: ProfileResult;
}

export function rounded(value: number): number {
  return Number(value.toFixed(3));
}

export function rangeOf(values: number[]): FigureRange {
  return [rounded(Math.min(...values)), rounded(Math.max(...values))];
}
