import { FrameStarts, type RefreshWalk } from '../../src/common/frame-start.ts';
import { between, createRandom } from '../../src/scenes/random.ts';

export interface DisplaySpec {
  refreshHz: number;
  /** Timestamps are off by up to this much, evenly spread. */
  noiseMs: number;
  /** Where between two refreshes the loop is started, from 0 to 1. */
  phase: number;
}

/** The step of a browser's clock. */
const GRAIN_MS = 0.1;
/** Pages have been open for a while when a game starts. */
const START_MS = 1000;
/** Timers take whole milliseconds, and go off up to this much late, as they do in Electron. */
const TIMER_LATENESS_MS = 0.5;

/** Points the globals that loops use at the given functions. */
export function setGlobals(
  now: () => number,
  requestAnimationFrame: (callback: FrameRequestCallback) => number,
): void {
  const nothing = (): void => {};
  Object.assign(globalThis, {
    window: globalThis,
    addEventListener: nothing,
    performance: { now },
    requestAnimationFrame,
    cancelAnimationFrame: nothing,
  });
}

/** Refreshes that are a period apart, counted from time zero. */
class EvenRefreshes implements RefreshWalk {
  count = 0;
  readonly #periodMs: number;

  constructor(periodMs: number) {
    this.#periodMs = periodMs;
  }

  get lastMs(): number {
    return this.count * this.#periodMs;
  }

  get nextMs(): number {
    return (this.count + 1) * this.#periodMs;
  }

  advanceTo(timeMs: number): void {
    while (this.nextMs <= timeMs) this.count++;
  }
}

interface Timer {
  dueMs: number;
  callback(): void;
}

/**
 * A screen and timers in virtual time, put in place of the globals. Some loops read the callback's
 * timestamp and some read the clock, so both carry the same noise.
 */
export class VirtualDisplay {
  readonly #spec: DisplaySpec;
  readonly #random: () => number;
  readonly #refreshes: EvenRefreshes;
  readonly #starts: FrameStarts;
  readonly #timers = new Set<Timer>();
  readonly #callbacks: FrameRequestCallback[] = [];
  #nowMs: number;
  #errorMs = 0;

  constructor(spec: DisplaySpec) {
    const periodMs = 1000 / spec.refreshHz;
    this.#spec = spec;
    this.#random = createRandom(spec.refreshHz * 1000 + spec.phase * 997);
    this.#refreshes = new EvenRefreshes(periodMs);
    this.#starts = new FrameStarts(this.#refreshes);
    this.#nowMs = spec.phase * periodMs;
    setGlobals(
      () => this.#read(this.#nowMs),
      (callback) => this.#callbacks.push(callback),
    );
    Object.assign(globalThis, {
      setTimeout: (callback: () => void, delayMs = 0) => this.#setTimer(callback, delayMs),
      clearTimeout: (timer: Timer) => this.#timers.delete(timer),
    });
  }

  /** The number of the refresh that the current frame is for. */
  get refresh(): number {
    return this.#refreshes.count;
  }

  /** When that refresh really happened. */
  get screenMs(): number {
    return this.#refreshes.lastMs;
  }

  /** Spends time inside a callback. */
  work(ms: number): void {
    this.#nowMs += ms;
  }

  run(seconds: number): void {
    while (this.screenMs < seconds * 1000) {
      const frameMs = this.#callbacks.length > 0 ? this.#starts.dueMs(this.#nowMs) : Infinity;
      const [timer] = [...this.#timers].sort((a, b) => a.dueMs - b.dueMs);
      if (timer && timer.dueMs < frameMs) this.#runTimer(timer);
      else if (frameMs < Infinity) this.#runFrame(frameMs);
      else throw new Error('The loop has stopped asking for frames.');
    }
  }

  #runFrame(startMs: number): void {
    const { noiseMs } = this.#spec;
    this.#nowMs = startMs;
    this.#errorMs = between(this.#random, -noiseMs, noiseMs);
    const stampMs = this.#read(this.#starts.take(startMs));
    for (const callback of this.#callbacks.splice(0)) callback(stampMs);
  }

  #setTimer(callback: () => void, delayMs: number): Timer {
    const lateMs = between(this.#random, 0, TIMER_LATENESS_MS);
    const timer = { dueMs: this.#nowMs + Math.floor(delayMs) + lateMs, callback };
    this.#timers.add(timer);
    return timer;
  }

  #runTimer(timer: Timer): void {
    this.#nowMs = Math.max(this.#nowMs, timer.dueMs);
    this.#timers.delete(timer);
    timer.callback();
  }

  #read(timeMs: number): number {
    return Math.round((START_MS + timeMs + this.#errorMs) / GRAIN_MS) * GRAIN_MS;
  }
}
