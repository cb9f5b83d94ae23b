import { dueSteps, EPSILON, START_PHASE } from './due-steps.ts';
import type { LoopParts } from './model.ts';

/** Game time that is owed, and how much of it one frame may repay. */
export class Accumulator {
  /** It is kept in steps, so that a new tick rate leaves `alpha` and the picture where they were. */
  steps = 0;
  readonly #parts: LoopParts;
  /** Whole steps that are due. */
  #due = 0;
  /** Steps that may stay owed, so that a hidden page's long wait is repaid over many frames. */
  #backlog = 0;
  /** When this frame's catching up has to end. */
  #deadlineMs = 0;
  #stepMs = 0;

  constructor(parts: LoopParts) {
    this.#parts = parts;
  }

  /** Takes in the frame's delta. */
  add(): void {
    const { host, settings, cap, frame, time } = this.#parts;
    const added = frame.deltaMs / time.stepMs;
    this.steps += added;
    this.#due = Math.floor(this.steps + EPSILON);
    // Steadying would change nothing in the common frame, which has one step due.
    if (this.#due !== 1 || frame.count === 1 || added > 1.5) this.#steady();
    // Back in view they lapse, so that a game which is too slow to repay them is let off.
    this.#backlog = time.unseen ? Math.max(this.#backlog, added) : this.#backlog - added;
    // The first step always runs, so the common frame has no need of the clock.
    if (this.#due <= 1) return;
    // A hidden page that is behind works through its period, since a sleep might take a minute.
    this.#deadlineMs = host.now() + Math.max(settings.maxWorkMs, time.hidden ? cap.periodMs : 0);
  }

  /** Takes one step out and delivers its input, if one is due and the frame's bounds allow it. */
  takeStep(): boolean {
    const { frame, game, time } = this.#parts;
    if (this.#due <= 0 || !time.moving || (frame.ticks > 0 && this.#spent())) return false;
    if (game.inputs.length > 0 && !this.#readInput()) return false;
    this.#due--;
    this.steps--;
    return true;
  }

  /** Takes out the part step, if that is all that is left. */
  takeRest(): number {
    const rest = this.steps > EPSILON && this.steps < 1 ? this.steps : 0;
    this.steps -= rest;
    return rest;
  }

  /** Counts what a new tick rate does to the worth of the part step. */
  resize(): void {
    const { totals, time } = this.#parts;
    totals.drop(this.steps * (this.#stepMs - time.stepMs));
    this.#stepMs = time.stepMs;
  }

  /** Gives up the steps that are still due, but for `keep` of them. */
  dropSteps(keep: number): void {
    const { frame, totals, time } = this.#parts;
    // To drop the step of a frame that ran none would move the picture back.
    const kept = Math.max(keep, Math.floor(this.#backlog), frame.ticks > 0 ? 0 : 1);
    if (this.#due <= kept) return;
    this.steps -= this.#due - kept;
    totals.drop((this.#due - kept) * time.stepMs);
    this.#due = kept;
  }

  #readInput(): boolean {
    const { frame, game, time } = this.#parts;
    const behindMs = ((this.steps - 1) * time.stepMs) / time.scale;
    // A tick that reaches the present takes everything: there is no later one to wait for.
    return game.readInput(behindMs > 0 ? frame.timeMs - behindMs : Infinity);
  }

  #spent(): boolean {
    const { host, frame, settings, time } = this.#parts;
    const tooMany = frame.ticks >= settings.maxTicksPerFrame && !time.hidden;
    return tooMany || host.now() >= this.#deadlineMs;
  }

  #steady(): void {
    const { frame, settings, time } = this.#parts;
    // Raw deltas keep the textbook's behaviour.
    if (settings.smoothing !== 'display-locked' || settings.remainder !== 'carry') return;
    if (frame.count === 1) {
      this.#due = Math.ceil(this.steps - START_PHASE);
      this.steps = this.#due + START_PHASE;
    }
    this.#due = dueSteps(this.steps, frame.deltaMs / time.stepMs);
  }
}
