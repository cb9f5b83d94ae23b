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
  ms = 0;
  readonly #game: Game;
  #stepMs = 0;
  /** Whole steps that are due. */
  #due = 0;
  /** When this frame's catching up has to end. */
  #deadlineMs = 0;
  /** Off for raw deltas, which keep the textbook's behaviour. */
  #steadied = false;

  constructor(game: Game) {
    this.#game = game;
  }

  /** How far the present is through the current step. */
  get alpha(): number {
    return Math.min(Math.max(this.ms / this.#stepMs, 0), 1);
  }

  add(frame: Frame): void {
    const { host, settings } = this.#game;
    this.ms += frame.deltaMs;
    if (frame.count === 1 && this.#steadied) {
      this.ms = (Math.ceil(this.ms / this.#stepMs - START_PHASE) + START_PHASE) * this.#stepMs;
    }
    const steps = this.ms / this.#stepMs;
    this.#due = frame.deltaMs > 0 ? Math.floor(steps + EPSILON) : 0;
    if (this.#steadied) this.#holdCadence(steps, frame.deltaMs / this.#stepMs);
    // The first step always runs, so the common frame has no need of the clock.
    if (this.#due > 1) this.#deadlineMs = host.now() + settings.maxWorkMs;
  }

  /** Takes one step out, if one is due and the frame's bounds allow it. */
  takeStep(): boolean {
    const { host, frame, settings, running } = this.#game;
    if (this.#due <= 0 || !running) return false;
    if (frame.ticks > 0) {
      if (frame.ticks >= settings.maxTicksPerFrame || host.now() >= this.#deadlineMs) return false;
    }
    this.#due--;
    this.ms -= this.#stepMs;
    return true;
  }

  /** Takes out the part step that is left. */
  takeRest(): number {
    const restMs = this.ms > EPSILON && this.#game.timeScale > 0 ? this.ms : 0;
    this.ms -= restMs;
    return restMs;
  }

  /** Gives up the steps that are still due, but for `keep` of them. */
  dropSteps(keep: number): void {
    if (this.#due <= keep) return;
    const droppedMs = (this.#due - keep) * this.#stepMs;
    this.#due = keep;
    this.ms -= droppedMs;
    this.#game.drop(droppedMs);
  }

  /** Follows the settings. A new tick rate keeps `alpha`, so that the picture does not jump. */
  resize(): void {
    const { settings, stepMs } = this.#game;
    this.#steadied = settings.smoothing === 'display-locked' && settings.remainder === 'carry';
    if (stepMs === this.#stepMs) return;
    const keptMs = this.ms && (this.ms * stepMs) / this.#stepMs;
    this.#game.drop(this.ms - keptMs);
    this.ms = keptMs;
    this.#stepMs = stepMs;
  }

  /** Frames that last a whole number of steps keep to that number while they drift over an edge. */
  #holdCadence(steps: number, frameSteps: number): void {
    const usual = Math.floor(frameSteps + 0.5);
    const nearEdge = Math.abs(steps - usual - 0.5) < 0.5 + DEAD_BAND;
    if (nearEdge && Math.abs(frameSteps - usual) < DEAD_BAND) this.#due = usual;
  }
}
