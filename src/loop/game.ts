import { DisplayClock } from './display-clock.ts';
import { Frame, Totals } from './frame.ts';
import type { Host } from './host.ts';
import { InputQueue } from './input-queue.ts';
import { DEFAULT_SETTINGS, type LoopSettings } from './settings.ts';

/** The game's own code. */
export interface Callbacks<Input = unknown> {
  /** Gets each event given to `loop.send`, just before the update that it belongs to. */
  input?(event: Input, timeMs: number): void;
  /** Advances the game by `dt` seconds. Under `async` it may return a promise. */
  update?(dt: number): unknown;
  /** Draws. `alpha` runs from 0 to 1 through the current step, and is 1 if there is no part step. */
  render?(alpha: number): void;
}

/** What a model drives and a pacer reads: it calls the game's code, and books every millisecond. */
export class Game {
  readonly host: Host;
  /** Stops the loop over an error that was raised outside a frame. */
  readonly fail: (error: unknown) => void;
  readonly settings: LoopSettings = { ...DEFAULT_SETTINGS };
  readonly frame: Frame = new Frame();
  readonly totals: Totals = new Totals();
  readonly clock: DisplayClock = new DisplayClock();
  readonly inputs: InputQueue = new InputQueue();
  /** The constant step, in game time. */
  stepMs = 0;
  /** The same in seconds. With no first value V8 keeps it boxed, so passing it allocates nothing. */
  stepS!: number;
  /** The time between frames that is asked of the pacer; 0 for as soon as it can. */
  periodMs = 0;
  /** The time that the pacer aims for, which an even or automatic cap makes longer. */
  pacedMs = 0;
  /** The time scale in effect: 0 while paused. */
  timeScale = 1;
  /** False once stopped, even in the middle of a frame. */
  running = false;
  hidden = false;
  /** Whether a frame has been asked for since the last one began. */
  requested = false;
  /** Whether frames stopped after the last one, for want of a request. */
  asleep = true;
  readonly #callbacks: Callbacks;

  constructor(host: Host, callbacks: Callbacks, fail: (error: unknown) => void) {
    this.host = host;
    this.fail = fail;
    this.#callbacks = callbacks;
  }

  /** Runs one tick. `owed` is how far its end is behind the frame's timestamp, if at all. */
  update(dtS: number, owed?: { steps: number }): unknown {
    const dtMs = dtS * 1000;
    if (dtMs <= 0) return;
    if (this.inputs.events.length > 0) this.#deliverInput((owed?.steps ?? 0) * dtMs);
    this.frame.ticks++;
    this.totals.ticks++;
    this.totals.simulatedMs += dtMs;
    this.totals.pendingMs -= dtMs;
    return this.#callbacks.update?.(dtS);
  }

  /** Books scaled real time that has gone by. */
  pass(ms: number): void {
    this.totals.realMs += ms;
    this.totals.pendingMs += ms;
  }

  /** Books time that will never be simulated. */
  drop(ms: number): void {
    this.totals.droppedMs += ms;
    this.totals.pendingMs -= ms;
  }

  #deliverInput(behindMs: number): void {
    // A tick that reaches the present takes everything: there is no later one to wait for.
    const untilMs = behindMs > 0 ? this.frame.timeMs - behindMs / this.timeScale : Infinity;
    for (const [event, timeMs] of this.inputs.take(untilMs)) this.#callbacks.input?.(event, timeMs);
  }
}
