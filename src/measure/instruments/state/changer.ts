import { CallerTest } from './callers.ts';
import { type Change, landing, repeated, type Stride, USUAL_FRAME_MS } from './change.ts';
import { Keyed } from './keyed.ts';

/** A longer wait since a step was last taken is a rest, and not the length of its frame. */
const LONGEST_FRAME_MS = 45;
/** A step backwards that is this much longer than the last one is a wrap, as in `(x + 1) % n`. */
const WRAP_RATIO = 1.5;

/** A jump is seven steps too many, which few periods divide. */
const JUMP_STEPS = 8;

/** The frame that the game is in. */
export interface FrameClock {
  nowMs: number;
  frameMs: number;
  frames: number;
}

interface Memory {
  atMs: number;
  frameMs: number;
  step: number;
  to: number;
  /** What a counter has yet to make up, after stopping on a whole number. */
  owed: number;
}

/** Makes one change to the steps that it is shown. */
export class Changer {
  readonly change: Change;
  readonly #clock: FrameClock;
  readonly #callers: CallerTest;
  readonly #memories = new Keyed<Memory>(() => ({
    atMs: -Infinity,
    frameMs: 0,
    step: 0,
    to: Number.NaN,
    owed: 0,
  }));
  #fromFrame: number | undefined;

  constructor(change: Change, clock: FrameClock) {
    this.change = change;
    this.#clock = clock;
    this.#callers = new CallerTest(change.callers);
  }

  /** Whether the step that is being taken has the callers that the change is for. */
  applies(owner: object): boolean {
    const { frames } = this.#clock;
    this.#fromFrame ??= frames + (this.change.graceFrames ?? 0);
    return frames >= this.#fromFrame && this.#callers.holds(owner, frames);
  }

  /** The value to write in place of `stride.to`. */
  alter(owner: object, key: unknown, stride: Stride): number {
    const { law, period } = this.change;
    const memory = this.#memories.get(owner, key);
    const step = stride.to - stride.from;
    // Twice to the same place is a limit, which a shorter step would only ever come near.
    const isAtLimit = law === 'linear' && stride.to === memory.to;
    memory.to = stride.to;
    if (step === 0 || isAtLimit) return stride.to;
    const wraps = law !== 'exponential' && memory.step !== 0 && step / memory.step < -WRAP_RATIO;
    // What follows a wrap is never one, or a thing that has turned round would be left alone.
    memory.step = wraps ? 0 : step;
    if (wraps) return stride.to;
    const to = repeated(stride, this.#times(memory), law) + memory.owed;
    if (law !== 'counter') return to;
    const stop = landing(stride.from, to, period);
    memory.owed = to - stop;
    return stop;
  }

  #times(memory: Memory): number {
    const { nowMs, frameMs, frames } = this.#clock;
    if (memory.atMs !== nowMs) {
      memory.frameMs = nowMs - memory.atMs < LONGEST_FRAME_MS ? nowMs - memory.atMs : frameMs;
      memory.atMs = nowMs;
    }
    switch (this.change.action) {
      case 'hasten':
        return 1 + (frames % 2);
      case 'jump':
        this.#fromFrame = Infinity;
        return JUMP_STEPS;
      case 'scale':
        return memory.frameMs / USUAL_FRAME_MS;
      case 'unscale':
        return USUAL_FRAME_MS / frameMs;
      case 'unround':
        return 1;
    }
  }
}
