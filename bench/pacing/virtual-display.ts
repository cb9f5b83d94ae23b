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

/**
 * A screen in virtual time, put in place of the globals. Some loops read the callback's timestamp
 * and some read the clock, so both carry the same noise.
 */
export class VirtualDisplay {
  readonly periodMs: number;
  /** The number of the refresh in progress. */
  refresh = 0;
  readonly #spec: DisplaySpec;
  readonly #random: () => number;
  #callbacks: FrameRequestCallback[] = [];
  #stampMs: number;
  #workMs = 0;

  constructor(spec: DisplaySpec) {
    this.#spec = spec;
    this.#random = createRandom(spec.refreshHz * 1000 + spec.phase * 997);
    this.periodMs = 1000 / spec.refreshHz;
    this.#stampMs = START_MS + spec.phase * this.periodMs;
    setGlobals(
      () => this.#stampMs + this.#workMs,
      (callback) => this.#callbacks.push(callback),
    );
  }

  /** When the current refresh really happened. */
  get screenMs(): number {
    return this.refresh * this.periodMs;
  }

  /** Spends time inside a callback. */
  work(ms: number): void {
    this.#workMs += ms;
  }

  /** Refreshes that go by during work are missed. */
  run(seconds: number): void {
    const { noiseMs } = this.#spec;
    while (this.screenMs < seconds * 1000) {
      this.refresh += Math.max(1, Math.ceil(this.#workMs / this.periodMs - 1e-9));
      const noisyMs = START_MS + this.screenMs + between(this.#random, -noiseMs, noiseMs);
      this.#stampMs = Math.round(noisyMs / GRAIN_MS) * GRAIN_MS;
      this.#workMs = 0;
      const due = this.#callbacks;
      this.#callbacks = [];
      for (const callback of due) callback(this.#stampMs);
    }
  }
}
