import {
  createLoop,
  type LoopOptions,
  TestClock,
  type TestClockOptions,
} from '../../src/loop/index.ts';
import { between, createRandom } from '../../src/scenes/random.ts';

export const STEP_MS = 1000 / 60;
/** For fast-check, so that a failure can be had again. */
export const SEEDED = { seed: 2026, numRuns: 300 };

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A started loop on a test clock, with a record of all that it gave the game. */
export function startLoop(options: LoopOptions = {}, clockOptions: TestClockOptions = {}) {
  const clock = new TestClock(clockOptions);
  const dts: number[] = [];
  const alphas: number[] = [];
  const frameTimes: number[] = [];
  const loop = createLoop({
    host: clock,
    ...options,
    update(dt) {
      dts.push(dt);
      return options.update?.(dt);
    },
    render(alpha) {
      alphas.push(alpha);
      frameTimes.push(clock.now());
      options.render?.(alpha);
    },
  });
  loop.start();

  /** Lets time go by, and gives what happened in it. */
  const measure = (ms: number) => {
    const before = { ...loop.totals, frames: frameTimes.length };
    clock.advance(ms);
    const times = frameTimes.slice(before.frames);
    return {
      frames: times.length,
      ticks: loop.totals.ticks - before.ticks,
      speed: (loop.totals.simulatedMs - before.simulatedMs) / ms,
      intervalsMs: times.slice(1).map((time, index) => time - times[index]),
    };
  };
  return { clock, loop, dts, alphas, frameTimes, measure };
}

export function noise(amplitudeMs: number, seed = 1): () => number {
  const random = createRandom(seed);
  return () => between(random, -amplitudeMs, amplitudeMs);
}

/** The distinct lengths among some intervals, in refreshes. */
export function cadence(intervalsMs: number[], refreshHz: number): number[] {
  return [...new Set(intervalsMs.map((ms) => Math.round((ms * refreshHz) / 1000)))].sort();
}
