import type { Cancel, Display, Host } from './host.ts';

export interface TestClockOptions {
  /** The display's refresh rate: 60 by default, and `null` for no display. */
  refreshHz?: number | null;
  /** The time of the first refresh. The default is one period. */
  firstRefreshMs?: number;
  /** Gives the error to add to each frame callback's timestamp. */
  noiseMs?: () => number;
  /** Timers wake only on multiples of this. */
  timerGrainMs?: number;
  /** `now()` and timestamps step by this much, as in a browser that guards against fingerprinting. */
  clockGrainMs?: number;
  /**
   * A frame callback that has missed a refresh can `wait` for the next, the default, or run
   * `at-once` with the missed one's timestamp, as in Chromium.
   */
  lateFrames?: 'wait' | 'at-once';
}

interface Timer {
  dueMs: number;
  callback(): void;
}

/** Even a zero wait takes a moment, or an uncapped loop would hold time still. */
const SHORTEST_WAIT_MS = 0.01;
/** Times this close together are the same time. */
const EPSILON_MS = 1e-6;

/** A host whose time moves only when it is told to. Pass it as `host`, then `advance` it. */
export class TestClock implements Host {
  readonly display: Display | undefined;
  /** May be changed, as when a window moves to another monitor. */
  refreshHz: number;
  readonly #options: TestClockOptions;
  readonly #timers = new Set<Timer>();
  readonly #frames = new Map<number, (timeMs: number) => void>();
  readonly #watchers = new Set<(hidden: boolean) => void>();
  #nowMs = 0;
  #refreshMs: number;
  #lastHandle = 0;
  #hidden = false;

  constructor(options: TestClockOptions = {}) {
    this.#options = options;
    this.refreshHz = options.refreshHz ?? 60;
    this.#refreshMs = options.firstRefreshMs ?? 1000 / this.refreshHz;
    if (options.refreshHz === null) return;
    this.display = {
      request: (callback) => {
        this.#frames.set(++this.#lastHandle, callback);
        return this.#lastHandle;
      },
      cancel: (handle) => this.#frames.delete(handle),
    };
  }

  /** Timers and frame callbacks that have not run yet. */
  get pending(): number {
    return this.#timers.size + this.#frames.size;
  }

  now(): number {
    return this.#read(this.#nowMs);
  }

  /** Lets `ms` go by, and runs every timer and frame callback that falls due. */
  advance(ms: number): void {
    const endMs = this.#nowMs + ms;
    for (;;) {
      const timer = this.#firstTimer();
      const timerMs = timer?.dueMs ?? Infinity;
      const refreshMs = this.#frames.size > 0 && !this.#hidden ? this.#nextRefresh() : Infinity;
      const dueMs = Math.max(this.#nowMs, Math.min(timerMs, refreshMs));
      if (dueMs > endMs + EPSILON_MS) break;
      this.#nowMs = dueMs;
      if (timer && timerMs <= refreshMs) {
        this.#timers.delete(timer);
        timer.callback();
      } else {
        this.#refreshMs += 1000 / this.refreshHz;
        this.#runFrames(this.#options.lateFrames === 'at-once' ? refreshMs : dueMs);
      }
    }
    this.#nowMs = Math.max(this.#nowMs, endMs);
  }

  /** Lets `ms` go by with nothing running: slow work in a callback, or a frozen machine. */
  work(ms: number): void {
    this.#nowMs += ms;
  }

  /** Runs the frame callbacks `afterMs` from now, whatever the refresh rate. */
  frame(afterMs: number): void {
    this.work(afterMs);
    this.#runFrames(this.#nowMs);
  }

  /** A hidden page gets no frame callbacks from `advance`. */
  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    for (const watcher of this.#watchers) watcher(hidden);
  }

  setTimer(callback: () => void, delayMs: number): Cancel {
    const grainMs = this.#options.timerGrainMs;
    const wantedMs = this.#nowMs + Math.max(delayMs, SHORTEST_WAIT_MS);
    const dueMs = grainMs && delayMs > 0 ? Math.ceil(wantedMs / grainMs) * grainMs : wantedMs;
    const timer = { dueMs, callback };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  sleep(callback: () => void, delayMs: number): Cancel {
    return this.setTimer(callback, delayMs);
  }

  spinUntil(timeMs: number): void {
    const grainMs = this.#options.clockGrainMs;
    this.#nowMs = Math.max(
      this.#nowMs,
      grainMs ? Math.ceil((timeMs - EPSILON_MS) / grainMs) * grainMs : timeMs,
    );
  }

  watchHidden(listener: (hidden: boolean) => void): Cancel {
    this.#watchers.add(listener);
    listener(this.#hidden);
    return () => this.#watchers.delete(listener);
  }

  #runFrames(refreshMs: number): void {
    const timeMs = this.#read(refreshMs + (this.#options.noiseMs?.() ?? 0));
    for (const [handle, callback] of [...this.#frames]) {
      if (this.#frames.delete(handle)) callback(timeMs);
    }
  }

  #read(timeMs: number): number {
    const grainMs = this.#options.clockGrainMs;
    return grainMs ? Math.floor((timeMs + EPSILON_MS) / grainMs) * grainMs : timeMs;
  }

  #firstTimer(): Timer | undefined {
    let first: Timer | undefined;
    for (const timer of this.#timers) if (!first || timer.dueMs < first.dueMs) first = timer;
    return first;
  }

  /** The refresh that the next frame callback is for. Those that went by during work are missed. */
  #nextRefresh(): number {
    const periodMs = 1000 / this.refreshHz;
    const lateMs = this.#nowMs - this.#refreshMs;
    const missed =
      this.#options.lateFrames === 'at-once'
        ? Math.floor((lateMs + EPSILON_MS) / periodMs)
        : Math.ceil((lateMs - EPSILON_MS) / periodMs);
    if (missed > 0) this.#refreshMs += missed * periodMs;
    return this.#refreshMs;
  }
}
