import { FrameStarts } from '../../common/frame-start.ts';
import { type Display, DisplayRefreshes } from '../display.ts';

/** A task that reads the clock this often is waiting for it to move, and would never end. */
const SPIN_READS = 20_000;
const SPIN_STEP_MS = 0.01;
/** Browsers slow down timers that set each other: HTML's "timer nesting level". */
const FREE_NESTING = 5;
const NESTED_DELAY_MS = 4;

interface Timer {
  callback: () => void;
  dueMs: number;
  intervalMs: number | undefined;
  nesting: number;
}

/** The next thing to happen: one timer, or one frame with all its callbacks. */
export interface Turn {
  isFrame: boolean;
  tasks: Iterable<() => void>;
}

/** Virtual time, with the timers and frames that hang on it. It moves only when told to. */
export class Clock {
  nowMs = 0;
  readonly #display: Display;
  readonly #timers = new Map<number, Timer>();
  readonly #frameCallbacks = new Map<number, (timeMs: number) => void>();
  readonly #frameStarts: FrameStarts;
  #nextFrameMs: number;
  #lastId = 0;
  #nesting = 0;
  #reads = 0;

  constructor(display: Display) {
    this.#display = display;
    this.#frameStarts = new FrameStarts(new DisplayRefreshes(display));
    this.#nextFrameMs = this.#frameAfter(0);
  }

  /** The time as the game sees it. */
  read(): number {
    if (++this.#reads > SPIN_READS) this.nowMs += SPIN_STEP_MS;
    return this.nowMs;
  }

  setTimer(callback: () => void, delayMs: number, repeats: boolean): number {
    const nesting = this.#nesting + 1;
    const wholeMs = Math.max(
      Math.trunc(delayMs) || 0,
      nesting > FREE_NESTING ? NESTED_DELAY_MS : 0,
    );
    const intervalMs = repeats ? Math.max(wholeMs, NESTED_DELAY_MS) : undefined;
    this.#timers.set(++this.#lastId, {
      callback,
      dueMs: this.nowMs + wholeMs,
      intervalMs,
      nesting,
    });
    return this.#lastId;
  }

  clearTimer(id: number): void {
    this.#timers.delete(id);
  }

  requestFrame(callback: (timeMs: number) => void): number {
    this.#frameCallbacks.set(++this.#lastId, callback);
    return this.#lastId;
  }

  cancelFrame(id: number): void {
    this.#frameCallbacks.delete(id);
  }

  /** Moves on to the next turn, or to `limitMs` if there is none before it. */
  nextTurn(limitMs: number): Turn | undefined {
    const [id, timer] = this.#earliestTimer() ?? [];
    const timerMs = this.#afterHitch(timer?.dueMs ?? Infinity);
    const dueMs = Math.min(timerMs, this.#nextFrameMs);
    this.nowMs = Math.max(this.nowMs, Math.min(dueMs, limitMs));
    this.#reads = 0;
    this.#nesting = 0;
    if (dueMs > limitMs) return undefined;
    if (id === undefined || !timer || timerMs > dueMs) {
      const stampMs = this.#frameStarts.take(this.nowMs);
      this.#nextFrameMs = this.#frameAfter(this.nowMs);
      return { isFrame: true, tasks: this.#frameTasks(stampMs) };
    }
    this.#nesting = timer.nesting;
    if (timer.intervalMs === undefined) this.#timers.delete(id);
    else
      timer.dueMs = this.nowMs + timer.intervalMs - ((this.nowMs - timer.dueMs) % timer.intervalMs);
    return { isFrame: false, tasks: [timer.callback] };
  }

  /** Lazy, because one callback may cancel the next. */
  *#frameTasks(timeMs: number): Iterable<() => void> {
    for (const [id, callback] of [...this.#frameCallbacks]) {
      if (this.#frameCallbacks.delete(id)) yield (): void => callback(timeMs);
    }
  }

  #earliestTimer(): [number, Timer] | undefined {
    let earliest: [number, Timer] | undefined;
    for (const entry of this.#timers) {
      if (!earliest || entry[1].dueMs < earliest[1].dueMs) earliest = entry;
    }
    return earliest;
  }

  #frameAfter(timeMs: number): number {
    const dueMs = this.#frameStarts.dueMs(timeMs);
    const freeMs = this.#afterHitch(dueMs);
    return freeMs === dueMs ? dueMs : this.#frameStarts.dueMs(freeMs);
  }

  #afterHitch(timeMs: number): number {
    const hitch = this.#display.hitches.find(({ atMs, durationMs }) => timeMs < atMs + durationMs);
    return hitch && timeMs >= hitch.atMs ? hitch.atMs + hitch.durationMs : timeMs;
  }
}
