import type { Frame } from './frame.ts';
import type { GameTime } from './game-time.ts';
import type { RunningTotals } from './running-totals.ts';

/** The game's own code. */
export interface Callbacks<Input = unknown> {
  /** Gets each event given to `loop.send`, just before the update that it belongs to. */
  input?(event: Input, timeMs: number): void;
  /** Advances the game by `dt` seconds. Under `async` it may return a promise. */
  update?(dt: number): unknown;
  /** Draws. `alpha` runs from 0 to 1 through the current step, and is 1 if there is no part step. */
  render?(alpha: number): void;
}

export type Stamped = [event: unknown, timeMs: number];

/** The game, as a model sees it. A tick is `readInput`, and then `update`. */
export class Game {
  /** Input waits here for the tick that it belongs to, so that each event reaches exactly one. */
  readonly inputs: Stamped[] = [];
  readonly #callbacks: Callbacks;
  readonly #frame: Frame;
  readonly #time: GameTime;
  readonly #totals: RunningTotals;

  constructor(callbacks: Callbacks, frame: Frame, time: GameTime, totals: RunningTotals) {
    this.#callbacks = callbacks;
    this.#frame = frame;
    this.#time = time;
    this.#totals = totals;
  }

  /**
   * Delivers the input stamped `untilMs` or earlier. If an event pauses or stops the loop, the rest
   * stay queued and the answer is false: the tick is off.
   */
  readInput(untilMs = Infinity): boolean {
    const { inputs } = this;
    const { moving } = this.#time;
    // Devices report with different delays, so events do not come in order.
    inputs.sort((a, b) => a[1] - b[1]);
    // What `input` itself sends is for a later tick.
    for (let left = inputs.length; left > 0 && (inputs[0]?.[1] as number) <= untilMs; left--) {
      const event = inputs.shift() as Stamped;
      this.#callbacks.input?.(...event);
      if (moving && !this.#time.moving) return false;
    }
    return true;
  }

  update(dtS: number): unknown {
    this.#frame.ticks++;
    this.#totals.simulate(dtS * 1000, 1);
    return this.#callbacks.update?.(dtS);
  }
}
