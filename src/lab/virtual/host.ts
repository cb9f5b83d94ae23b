import type { Cancel, Display, Host } from '../../loop/index.ts';
import { between, type Random } from '../../scenes/random.ts';
import type { Pc } from '../machine.ts';
import type { VirtualScreen } from './screen.ts';
import type { Thread } from './thread.ts';

/** A task that is queued with no delay still takes a moment to come round. */
export const TASK_GAP_MS = 0.05;
/** HTML stretches a short timeout to this, once that many have been set one from another. */
const NESTED_TIMER = { leastMs: 4, afterLevels: 5 } as const;
/** Only a cross-origin isolated page has a finer clock, and only such a page has a fine sleep. */
const ORDINARY_CLOCK_GRAIN_MS = 0.1;
/** Keeps a time that is on a grid line from being rounded to the next. */
const EPSILON = 1e-9;

/** One thread of a virtual PC, as a loop sees it. A worker is given no screen. */
export class VirtualHost implements Host {
  readonly display: Display | undefined;
  readonly #pc: Pc;
  readonly #thread: Thread;
  readonly #random: Random;
  /** A loop has at most one frame callback on its way. */
  #cancelFrame: Cancel | undefined;
  #lastHandle = 0;
  #timerLevel = 0;

  constructor(pc: Pc, thread: Thread, random: Random, screen?: VirtualScreen) {
    this.#pc = pc;
    this.#thread = thread;
    this.#random = random;
    this.display = screen && {
      // Recorded and unsynced frames come when they are asked for, so a cap cannot sleep up to one.
      restarts: pc.frameTimesMs !== undefined || pc.sync !== 'vsync',
      request: (callback) => this.#requestFrame(screen, callback),
      cancel: (handle) => handle === this.#lastHandle && this.#cancelFrame?.(),
    };
  }

  now(): number {
    return this.read(this.#thread.nowMs);
  }

  setTimer(callback: () => void, delayMs: number): Cancel {
    const level = this.#timerLevel + 1;
    const leastMs = level > NESTED_TIMER.afterLevels ? NESTED_TIMER.leastMs : 0;
    return this.#wait(Math.max(Math.floor(delayMs), leastMs), () => {
      this.#timerLevel = level;
      callback();
      this.#timerLevel = 0;
    });
  }

  sleep(callback: () => void, delayMs: number): Cancel {
    const fine = delayMs <= 0 || this.#pc.clockGrainMs < ORDINARY_CLOCK_GRAIN_MS;
    return fine ? this.#wait(delayMs, callback) : this.setTimer(callback, Math.round(delayMs));
  }

  spinUntil(timeMs: number): void {
    const untilMs = roundedUp(timeMs, this.#pc.clockGrainMs);
    this.#thread.work(Math.max(0, untilMs - this.#thread.nowMs));
  }

  /** When a timer that is set at `nowMs` wakes. */
  wakeMs(nowMs: number, delayMs: number): number {
    const { timerGrainMs, timerOvershootMs } = this.#pc;
    const overshootMs = between(this.#random, 0, 2 * timerOvershootMs);
    const wakeMs = delayMs > 0 ? roundedUp(nowMs + delayMs, timerGrainMs) + overshootMs : 0;
    return Math.max(wakeMs, nowMs + TASK_GAP_MS);
  }

  /** What the clock shows at `timeMs`. */
  read(timeMs: number): number {
    const grainMs = this.#pc.clockGrainMs;
    return grainMs > EPSILON ? Math.floor(timeMs / grainMs + EPSILON) * grainMs : timeMs;
  }

  /** What a frame callback is told, when the screen stamps it with `stampMs`. */
  readStamp(stampMs: number): number {
    const noiseMs = this.#pc.timestampNoiseMs;
    return this.read(stampMs + between(this.#random, -noiseMs, noiseMs));
  }

  #wait(delayMs: number, callback: () => void): Cancel {
    const dueMs = this.wakeMs(this.#thread.nowMs, delayMs);
    const { display } = this;
    if (!this.#pc.frameTimesMs || !display) return this.#thread.at(dueMs, callback);

    // A recorded PC managed no more frames than it recorded, whatever starts them.
    let handle = 0;
    const cancel = this.#thread.at(dueMs, () => {
      handle = display.request(callback);
    });
    return () => (handle ? display.cancel(handle) : cancel());
  }

  #requestFrame(screen: VirtualScreen, callback: (timeMs: number) => void): number {
    const thread = this.#thread;
    this.#cancelFrame = thread.at(screen.dueMs(thread.nowMs), () => {
      callback(this.readStamp(screen.stampMs(thread.nowMs)));
    });
    return ++this.#lastHandle;
  }
}

function roundedUp(timeMs: number, grainMs: number): number {
  return grainMs > EPSILON ? Math.ceil(timeMs / grainMs - EPSILON) * grainMs : timeMs;
}
