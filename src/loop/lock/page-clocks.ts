import type { Cancel } from '../host.ts';
import { override } from './override.ts';

/** A wall clock that has moved this far from the monotonic one was set, or the machine slept. */
const WALL_CLOCK_JUMP_MS = 1000;
/** A step's clock waits this long before it runs, so that a game reads the very time of the step. */
const HOLD_MS = 1;

/**
 * A clock that is set at each step and never runs backwards. In between it runs at the real rate:
 * if it stood still, `while (performance.now() < end)` would never end.
 */
class StepClock {
  /** The latest time that the page has read. */
  readMs = -Infinity;
  /** How far it is behind the real clock. */
  lagMs = 0;
  readonly #realNow: () => number;

  constructor(realNow: () => number) {
    this.#realNow = realNow;
  }

  readonly read = (): number => {
    this.readMs = Math.max(this.readMs, this.#realNow() - this.lagMs);
    return this.readMs;
  };

  set(timeMs: number): void {
    this.readMs = Math.max(timeMs, this.readMs);
    this.lagMs = this.#realNow() - this.readMs + HOLD_MS;
  }
}

/**
 * Makes a page's clocks agree with its steps. `performance.now` and events' timestamps leave out the
 * time that is dropped. `Date` keeps it, as saved games and servers need the true date.
 */
export class PageClocks {
  readonly #realNow: () => number;
  readonly #game: StepClock;
  readonly #wall: StepClock;
  readonly #undo: Cancel[];
  #droppedMs = 0;
  #latestEventMs = -Infinity;

  constructor(realNow: () => number) {
    this.#realNow = realNow;
    this.#game = new StepClock(realNow);
    this.#wall = new StepClock(realNow);
    this.#undo = [
      override(performance, 'now', { value: this.#game.read }),
      ...this.#overrideDate(),
      ...this.#overrideEvents(),
    ];
  }

  /**
   * Starts the step that stands for `realMs`, and gives its timestamp. It leaves out the `skippedMs`
   * before it, but for any that the page has already seen go by.
   */
  step(realMs: number, skippedMs: number): number {
    const seenMs = Math.max(this.#game.readMs, this.#latestEventMs);
    this.#droppedMs += Math.max(0, Math.min(skippedMs, realMs - this.#droppedMs - seenMs));
    this.#game.set(realMs - this.#droppedMs);
    this.#wall.set(realMs);
    return realMs - this.#droppedMs;
  }

  /** A step can run a little early, so the real clocks come back only once they have caught up. */
  restore(): void {
    const aheadMs = Math.max(this.#game.readMs, this.#wall.readMs) - this.#realNow();
    const undoAll = (): void => {
      for (const undo of this.#undo) undo();
    };
    // The page may have kept our functions in variables.
    this.#droppedMs = this.#game.lagMs = this.#wall.lagMs = 0;
    if (aheadMs > 0) setTimeout(undoAll, Math.ceil(aheadMs) + 1);
    else undoAll();
  }

  #overrideDate(): Cancel[] {
    const realDateNow = Date.now;
    let epochMs = -Infinity;
    const now = (): number => {
      const measuredMs = realDateNow() - this.#realNow();
      if (Math.abs(measuredMs - epochMs) > WALL_CLOCK_JUMP_MS) epochMs = measuredMs;
      return Math.round(epochMs + this.#wall.read());
    };
    const SteppedDate = new Proxy(Date, {
      construct: (RealDate, args, newTarget) =>
        Reflect.construct(RealDate, args.length > 0 ? args : [now()], newTarget),
    });
    return [
      override(Date, 'now', { value: now }),
      override(Date.prototype, 'constructor', { value: SteppedDate }),
      override(globalThis, 'Date', { value: SteppedDate }),
    ];
  }

  /** Engines take a key's `timeStamp` from the frame's time to tell how long it has been held. */
  #overrideEvents(): Cancel[] {
    const prototype = globalThis.Event?.prototype ?? {};
    const realStamp = Object.getOwnPropertyDescriptor(prototype, 'timeStamp')?.get;
    const stamps = new WeakMap<Event, number>();
    const stampOf = (event: Event): number => {
      const stampMs = stamps.get(event) ?? realStamp?.call(event) - this.#droppedMs;
      stamps.set(event, stampMs);
      this.#latestEventMs = Math.max(this.#latestEventMs, stampMs);
      return stampMs;
    };
    function get(this: Event): number {
      return stampOf(this);
    }
    return [override(prototype, 'timeStamp', { get })];
  }
}
