import type { Frame } from '../frame.ts';
import type { Game } from '../game.ts';

/**
 * Where in a step the first frame is placed. At a step's edge, the least noise turns one tick per
 * frame into none and then two. From 3/8, frames at 60, 120, 144 and 240 Hz all stay clear of it.
 */
const START_PHASE = 3 / 8;
/** How far past an edge, in steps, the accumulator may drift before the tick count changes. */
const DEAD_BAND = 0.015;
/** Sums of deltas can fall a rounding error short of a whole step. */
const EPSILON = 1e-9;

/** Game time that is owed, and how much of it one frame may repay. */
export class Accumulator {
  /** It is kept in steps, so that a new tick rate leaves `alpha` and the picture where they were. */
  steps = 0;
  readonly #game: Game;
  /** Whole steps that are due. */
  #due = 0;
  /** When this frame's catching up has to end. */
  #deadlineMs = 0;
  #stepMs = 0;

  constructor(game: Game) {
    this.#game = game;
  }

  add(frame: Frame): void {
    const { host, settings, stepMs } = this.#game;
    const added = frame.deltaMs / stepMs;
    this.steps += added;
    this.#due = added > 0 ? Math.floor(this.steps + EPSILON) : 0;
    // Steadying would change nothing in the common frame, which has one step due.
    const unusual = this.#due !== 1 || frame.count === 1 || added > 1.5;
    if (unusual) this.#steady();
    // The first step always runs, so the common frame has no need of the clock.
    if (this.#due > 1) this.#deadlineMs = host.now() + settings.maxWorkMs;
  }

  /** Takes one step out, if one is due and the frame's bounds allow it. */
  takeStep(): boolean {
    const game = this.#game;
    if (this.#due <= 0 || !game.running || (game.frame.ticks > 0 && this.#spent())) return false;
    this.#due--;
    this.steps--;
    return true;
  }

  /** Takes out the part step that is left. */
  takeRest(): number {
    const rest = this.steps > EPSILON ? this.steps : 0;
    this.steps -= rest;
    return rest;
  }

  /** Books what a new tick rate does to the worth of the part step. */
  resize(): void {
    this.#game.drop(this.steps * (this.#stepMs - this.#game.stepMs));
    this.#stepMs = this.#game.stepMs;
  }

  /** Gives up the steps that are still due, but for `keep` of them. */
  dropSteps(keep: number): void {
    if (this.#due <= keep) return;
    this.steps -= this.#due - keep;
    this.#game.drop((this.#due - keep) * this.#game.stepMs);
    this.#due = keep;
  }

  #spent(): boolean {
    const { host, frame, settings } = this.#game;
    return frame.ticks >= settings.maxTicksPerFrame || host.now() >= this.#deadlineMs;
  }

  #steady(): void {
    const { frame, settings, stepMs } = this.#game;
    // Raw deltas keep the textbook's behaviour.
    if (settings.smoothing !== 'display-locked' || settings.remainder !== 'carry') return;
    if (frame.count === 1) {
      this.#due = Math.ceil(this.steps - START_PHASE);
      this.steps = this.#due + START_PHASE;
    }
    // Frames that last a whole number of steps keep to that number while they drift over an edge.
    const added = frame.deltaMs / stepMs;
    const usual = Math.round(added);
    const nearEdge = Math.abs(this.steps - usual - 0.5) < 0.5 + DEAD_BAND;
    if (nearEdge && Math.abs(added - usual) < DEAD_BAND) this.#due = usual;
  }
}
