import { Frame, Totals } from './frame.ts';
import type { Host } from './host.ts';
import { InputQueue } from './input-queue.ts';
import { DEFAULT_SETTINGS, type LoopSettings } from './settings.ts';
import type { Port } from './worker/port.ts';

/** The game's own code. */
export interface Callbacks<Input = unknown, State = unknown> {
  /** Gets each event given to `loop.send`, just before the update that it belongs to. */
  input?(event: Input, timeMs: number): void;
  /** Advances the game by `dt` seconds. Under `async` it may return a promise. */
  update?(dt: number): unknown;
  /** For `async`, in place of `update`: a worker that calls `serveLoop`. */
  worker?: Port | undefined;
  /** Gets each of the worker's snapshots, when its turn to be drawn comes. */
  receive?(state: State): void;
  /** Draws. `alpha` runs from 0 to 1 through the current step, and is 1 if there is no part step. */
  render?(alpha: number): void;
}

/** What a model drives: it calls the game's code, and books every millisecond. */
export class Game {
  readonly host: Host;
  readonly callbacks: Callbacks;
  /** Stops the loop over an error that was raised outside a frame. */
  readonly fail: (error: unknown) => void;
  readonly settings: LoopSettings = { ...DEFAULT_SETTINGS };
  readonly frame: Frame = new Frame();
  readonly totals: Totals = new Totals();
  readonly inputs: InputQueue<unknown> = new InputQueue();
  /** The constant step, in game time. */
  stepMs = 0;
  /** The time scale in effect: 0 while paused. */
  timeScale = 1;
  /** False once stopped, even in the middle of a frame. */
  running = false;
  hidden = false;
  /** Whether a frame has been asked for since the last one began. */
  frameRequested = false;
  /** Whether to note where updating ends and drawing begins. */
  timed = false;

  constructor(host: Host, callbacks: Callbacks, fail: (error: unknown) => void) {
    this.host = host;
    this.callbacks = callbacks;
    this.fail = fail;
  }

  /** Runs one tick. `behindMs` is the game time between its end and the frame's timestamp. */
  update(dtMs: number, behindMs: number = 0): unknown {
    if (dtMs <= 0) return;
    if (!this.inputs.isEmpty) this.#deliverInput(behindMs);
    this.book(1, dtMs);
    return this.callbacks.update?.(dtMs / 1000);
  }

  render(alpha: number): void {
    const { frame } = this;
    frame.alpha = alpha;
    if (this.timed) frame.updateMs = this.host.now() - frame.startMs;
    if (this.running && !this.hidden) this.callbacks.render?.(alpha);
  }

  /** Books scaled real time that has gone by. */
  pass(ms: number): void {
    this.totals.realMs += ms;
    this.totals.pendingMs += ms;
  }

  /** Books updates that were run. */
  book(ticks: number, ms: number): void {
    this.frame.ticks += ticks;
    this.totals.ticks += ticks;
    this.totals.simulatedMs += ms;
    this.totals.pendingMs -= ms;
  }

  /** Books time that will never be simulated. */
  drop(ms: number): void {
    this.totals.droppedMs += ms;
    this.totals.pendingMs -= ms;
  }

  #deliverInput(behindMs: number): void {
    // A tick that reaches the present takes everything: there is no later one to wait for.
    const untilMs = behindMs > 0 ? this.frame.timeMs - behindMs / this.timeScale : Infinity;
    this.inputs.drain(untilMs, (event, timeMs) => this.callbacks.input?.(event, timeMs));
  }
}
