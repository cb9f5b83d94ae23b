import { type Hardware, NO_WORKLOAD, type Pc } from '../../lab/machine.ts';

/** Recorded frame times reach a page as JSON. */
export type PagePc = Omit<Pc, 'frameTimesMs'> & { frameTimesMs?: number[] | undefined };

/** What a page script is told of the PC that it is to put the game on. */
export interface PcPlan {
  pc: PagePc;
  /** What work that was timed on this computer is multiplied by. With 0 it is free. */
  slowdown: number;
  /** Until then the game runs on the plan's display, uncapped, and its work is free. */
  startMs: number;
  maxFps?: number | undefined;
}

/** One turn's cost on this computer, and then pairs of a reading's number and its result. */
export type Lap = [costMs: number, ...readings: number[]];

/** The laps of each window or worker, by its realm. */
export type LapsByRealm = Record<string, Lap[]>;

/** What makes a page repeat its run on a PC. With no laps, work is free. */
export interface Repeat {
  pcPlan: PcPlan;
  laps?: LapsByRealm | undefined;
}

/** A game brings its own costs and its own garbage, so only the PC's hardware counts. */
export function planFor(
  { startMs }: Pick<PcPlan, 'startMs'>,
  pc: Hardware & Pick<Pc, 'id' | 'frameTimesMs'>,
  slowdown: number,
  maxFps?: number,
): PcPlan {
  const frameTimesMs = pc.frameTimesMs && [...pc.frameTimesMs];
  return { pc: { ...pc, ...NO_WORKLOAD, frameTimesMs }, slowdown, startMs, maxFps };
}
