// What is measured of one loop on one virtual display. The tests use these too.
import { mean, percentile } from '../../src/common/statistics.ts';
import { type Contender, STEP_MS } from './contender.ts';
import { type DisplaySpec, VirtualDisplay } from './virtual-display.ts';

const WARM_UP_S = 3;

interface Drawn {
  refresh: number;
  screenMs: number;
  /** Ticks so far. */
  ticks: number;
  /** The game time in the picture. */
  shownMs: number;
}

interface Run {
  seconds?: number;
  maxFps?: number;
  tickCostMs?: number;
}

/** Every frame drawn after the warm-up. */
function record(contender: Contender, spec: DisplaySpec, run: Run = {}): Drawn[] {
  const { seconds = 60, maxFps, tickCostMs = 0 } = run;
  const display = new VirtualDisplay(spec);
  const frames: Drawn[] = [];
  let ticks = 0;
  contender.start({
    maxFps,
    update() {
      ticks++;
      display.work(tickCostMs);
    },
    render(steps) {
      const { refresh, screenMs } = display;
      if (screenMs < WARM_UP_S * 1000) return;
      frames.push({ refresh, screenMs, ticks, shownMs: (ticks + steps) * STEP_MS });
    },
  });
  display.run(WARM_UP_S + seconds);
  return frames;
}

function steps(frames: Drawn[], of: (frame: Drawn) => number): number[] {
  return frames.slice(1).map((frame, index) => of(frame) - of(frames[index] as Drawn));
}

function framesPerSecond(frames: Drawn[]): number {
  return 1000 / mean(steps(frames, (frame) => frame.screenMs));
}

/** How far the game's clock is ahead of the screen's. */
function leadMs(frame: Drawn): number {
  return frame.shownMs - frame.screenMs;
}

/** An interval is uneven if it is neither the floor nor the ceiling of refresh / cap. */
export function measureCap(
  contender: Contender,
  spec: DisplaySpec,
  maxFps: number,
): { errorPercent: number; unevenIntervals: number } {
  const frames = record(contender, spec, { maxFps });
  const ratio = spec.refreshHz / maxFps;
  const intervals = steps(frames, (frame) => frame.refresh);
  return {
    errorPercent: 100 * Math.abs(framesPerSecond(frames) / maxFps - 1),
    unevenIntervals: intervals.filter((refreshes) => Math.abs(refreshes - ratio) > 1 - 1e-9).length,
  };
}

/** Frames in one minute that ran no tick, or more than one. */
export function irregularFrames(contender: Contender, spec: DisplaySpec): number {
  return steps(record(contender, spec), (frame) => frame.ticks).filter((ticks) => ticks !== 1)
    .length;
}

/** The p99 of game time shown between two frames, less the screen time between them. */
export function animationErrorMs(contender: Contender, spec: DisplaySpec): number {
  return percentile(steps(record(contender, spec), leadMs).map(Math.abs), 99);
}

/** Between the first and the last second of ten minutes. Averaging each keeps noise out of it. */
export function driftMs(contender: Contender, spec: DisplaySpec): number {
  const leads = record(contender, spec, { seconds: 600 }).map(leadMs);
  const second = Math.round(spec.refreshHz);
  return Math.abs(mean(leads.slice(-second)) - mean(leads.slice(0, second)));
}

/** With each 16.7 ms tick costing 20 ms. */
export function measureOverload(
  contender: Contender,
  spec: DisplaySpec,
): { fps: number; gameSpeed: number } {
  const frames = record(contender, spec, { tickCostMs: 20 });
  const fps = framesPerSecond(frames);
  const ticksPerFrame = mean(steps(frames, (frame) => frame.ticks));
  return { fps, gameSpeed: (fps * ticksPerFrame * STEP_MS) / 1000 };
}
