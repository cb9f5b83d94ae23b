import type { Display } from '../display.ts';
import { DisplayTiming, type Timing } from './timing.ts';

/** A task that reads the clock this often is waiting for it to move, and would never end. */
const SPIN_READS = 20_000;
const SPIN_STEP_MS = 0.01;
/** Browsers slow down timers that set each other: HTML's "timer nesting level". */
const FREE_NESTING = 5;
const NESTED_DELAY_MS = 4;
/** Tasks and messages are not slowed, but a chain of them must not keep time still for ever. */
const FREE_CHAIN = 100;
const CHAINED_DELAY_MS = 1;

/** How long a task or a message waits, when it is the last of a chain of this length. */
export function chainDelayMs(length: number): number {
  return length > FREE_CHAIN ? CHAINED_DELAY_MS : 0;
}

interface Timer {
  callback: () => void;
  setMs: number;
  dueMs: number;
  /** A real timer is late, but an interval still counts from when it was due. */
  wakeMs: number;
  intervalMs: number | undefined;
  nesting: number;
}

/** The next thing to happen: one timer, or one frame with all its callbacks. */
export interface Turn {
  isFrame: boolean;
  tasks: Iterable<() => void>;
}

export interface Pace {
  nowMs(): number;
  onScheduled(): void;
}

/** Virtual time, with the timers and frames that hang on it. It moves only when told to. */
export class Clock {
  nowMs: number;
  /** Earlier than `nowMs` only in a turn that has waited on the clock. */
  turnStartMs = 0;
  /** While this is set, the clock keeps up with it, and tells it of each new timer and frame. */
  pace: Pace | undefined;
  readonly #timers = new Map<number, Timer>();
  readonly #frameCallbacks = new Map<number, (timeMs: number) => void>();
  #timing: Timing;
  #nextFrameMs: number;
  #busyUntilMs = -Infinity;
  #lastId = 0;
  #nesting = 0;
  #reads = 0;

  constructor(display: Display, startMs: number = 0) {
    this.nowMs = startMs;
    this.#timing = new DisplayTiming(display, startMs);
    this.#nextFrameMs = this.#timing.frameDueMs(startMs);
  }

  /** Leaves the display for another computer. */
  runOn(timing: Timing): void {
    this.#timing = timing;
    this.#nextFrameMs = timing.frameDueMs(this.nowMs);
  }

  /** The turn that has just been taken kept the thread busy until `endMs`. */
  workUntil(endMs: number, wasFrame: boolean): void {
    this.nowMs = endMs;
    this.#busyUntilMs = endMs;
    for (const timer of this.#timers.values()) {
      // Within a turn, the time that other programs take cannot yet be told from the game's own.
      if (timer.setMs > endMs) Object.assign(timer, this.#after(endMs, timer.dueMs - timer.setMs));
    }
    if (wasFrame) this.#nextFrameMs = this.#timing.frameDueMs(endMs);
  }

  /** When the work of the turns so far ends. */
  get busyUntilMs(): number {
    return this.#busyUntilMs;
  }

  /** When the next timer or frame callback runs. */
  get dueMs(): number {
    const frameMs = this.#frameCallbacks.size > 0 ? this.#nextFrameMs : Infinity;
    const timerMs = this.#timing.runnableAtMs(this.#earliestTimer()?.[1].wakeMs ?? Infinity);
    return Math.max(this.#busyUntilMs, Math.min(frameMs, timerMs));
  }

  /** The time as the game sees it. */
  read(): number {
    if (++this.#reads > SPIN_READS) this.nowMs += SPIN_STEP_MS;
    if (this.pace) this.nowMs = Math.max(this.nowMs, this.pace.nowMs());
    return this.#timing.read(this.nowMs + this.#timing.workedMs());
  }

  setTimer(callback: () => void, delayMs: number, repeats: boolean): number {
    const nesting = this.#nesting + 1;
    const wholeMs = Math.max(
      Math.trunc(delayMs) || 0,
      nesting > FREE_NESTING ? NESTED_DELAY_MS : 0,
    );
    const intervalMs = repeats ? Math.max(wholeMs, NESTED_DELAY_MS) : undefined;
    return this.#add(callback, wholeMs, intervalMs);
  }

  /** A timer that is neither rounded nor held to 4 ms. */
  setTask(callback: () => void, delayMs: number = 0): number {
    return this.#add(callback, Math.max(delayMs, chainDelayMs(this.#nesting + 1)), undefined);
  }

  clearTimer(id: number): void {
    this.#timers.delete(id);
  }

  requestFrame(callback: (timeMs: number) => void): number {
    this.#frameCallbacks.set(++this.#lastId, callback);
    this.pace?.onScheduled();
    return this.#lastId;
  }

  cancelFrame(id: number): void {
    this.#frameCallbacks.delete(id);
  }

  /** Moves on to the next turn, or to `limitMs` if there is none before it. */
  nextTurn(limitMs: number): Turn | undefined {
    const [id, timer] = this.#earliestTimer() ?? [];
    const timerMs = this.#timing.runnableAtMs(timer?.wakeMs ?? Infinity);
    const dueMs = Math.min(timerMs, this.#nextFrameMs);
    this.nowMs = Math.max(this.nowMs, Math.min(dueMs, limitMs));
    this.#startTurn();
    if (Math.max(dueMs, this.#busyUntilMs) > limitMs) return undefined;
    if (id === undefined || !timer || timerMs > dueMs) {
      const stampMs = this.#timing.takeFrame(this.nowMs);
      this.#nextFrameMs = this.#timing.frameDueMs(this.nowMs);
      return { isFrame: true, tasks: this.#frameTasks(stampMs) };
    }
    this.#nesting = timer.nesting;
    if (timer.intervalMs === undefined) this.#timers.delete(id);
    else {
      const delayMs = timer.intervalMs - (Math.max(0, this.nowMs - timer.dueMs) % timer.intervalMs);
      Object.assign(timer, this.#after(this.nowMs, delayMs));
    }
    return { isFrame: false, tasks: [timer.callback] };
  }

  /** A turn for something that happens now, and is neither a timer nor a frame. */
  turnFor(task: () => void): Turn {
    this.#startTurn();
    return { isFrame: false, tasks: [task] };
  }

  #startTurn(): void {
    this.turnStartMs = this.nowMs;
    this.#reads = 0;
    this.#nesting = 0;
  }

  #add(callback: () => void, delayMs: number, intervalMs: number | undefined): number {
    const nowMs = this.pace ? this.read() : this.nowMs + this.#timing.workedMs();
    const timer = { callback, intervalMs, nesting: this.#nesting + 1 };
    this.#timers.set(++this.#lastId, { ...timer, ...this.#after(nowMs, delayMs) });
    this.pace?.onScheduled();
    return this.#lastId;
  }

  #after(nowMs: number, delayMs: number): Pick<Timer, 'setMs' | 'dueMs' | 'wakeMs'> {
    return { setMs: nowMs, dueMs: nowMs + delayMs, wakeMs: this.#timing.wakeMs(nowMs, delayMs) };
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
      if (!earliest || entry[1].wakeMs < earliest[1].wakeMs) earliest = entry;
    }
    return earliest;
  }
}
