import { CallerTest } from './callers.ts';
import {
  type Change,
  landing,
  nextRoundCount,
  repeated,
  type Stride,
  USUAL_FRAME_MS,
} from './change.ts';
import { Keyed } from './keyed.ts';

/** A longer wait since a step was last taken is a rest, and not the length of its frame. */
const LONGEST_FRAME_MS = 45;
/** A step backwards that is this much longer than the last one is a wrap, as in `(x + 1) % n`. */
const WRAP_RATIO = 1.5;

/** A jump is seven steps too many, which few periods divide. */
const JUMP_STEPS = 8;
/** In five seconds, this goes as far as five minutes would. */
const FORWARD_STEPS = 60;
/** A step ahead, level, a step behind and level again leaves a speed, and the place that it drives, as they were. */
const PULSE_STEPS = [2, 0, 0, 2];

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
  /** It took part in the first frame of a pulse. */
  isPulsed: boolean;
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
    isPulsed: false,
  }));
  #fromFrame: number | undefined;
  #last = { frame: -1, count: 0 };

  constructor(change: Change, clock: FrameClock) {
    this.change = change;
    this.#clock = clock;
    this.#callers = new CallerTest(change.callers);
  }

  /** Whether the step that is being taken has the callers that the change is for. */
  applies(owner: object): boolean {
    const { frames } = this.#clock;
    if (this.change.action === 'pulse' && PULSE_STEPS[this.#pulseFrame] === undefined) return false;
    this.#fromFrame ??= frames + (this.change.graceFrames ?? 0);
    return frames >= this.#fromFrame && this.#callers.holds(owner, frames);
  }

  /** The value to write in place of `stride.to`. */
  alter(owner: object, key: unknown, stride: Stride): number {
    const { action, law, period } = this.change;
    const memory = this.#memories.get(owner, key);
    const step = stride.to - stride.from;
    // Twice to the same place is a limit, which a shorter step would only ever come near.
    const isAtLimit = law === 'linear' && action !== 'pulse' && stride.to === memory.to;
    memory.to = stride.to;
    if (step === 0 || isAtLimit) return stride.to;
    const wraps = law !== 'exponential' && memory.step !== 0 && step / memory.step < -WRAP_RATIO;
    // What follows a wrap is never one, or a thing that has turned round would be left alone.
    memory.step = wraps ? 0 : step;
    if (wraps) return stride.to;
    if (action === 'forward' && law === 'counter') {
      return nextRoundCount(stride.from, Math.sign(step), period);
    }
    const to = repeated(stride, this.#times(memory), law) + memory.owed;
    if (law !== 'counter' || action === 'pulse') return to;
    const stop = landing(stride.from, to, period);
    memory.owed = to - stop;
    return stop;
  }

  get #pulseFrame(): number {
    return Math.floor((this.#clock.nowMs - (this.change.atMs ?? 0)) / USUAL_FRAME_MS);
  }

  #times(memory: Memory): number {
    const { nowMs, frameMs, frames } = this.#clock;
    if (memory.atMs !== nowMs) {
      memory.frameMs = nowMs - memory.atMs < LONGEST_FRAME_MS ? nowMs - memory.atMs : frameMs;
      memory.atMs = nowMs;
    }
    switch (this.change.action) {
      case 'hasten':
        // Counted by its own frames, as a step that waits for input may fall only on even ones.
        if (frames !== this.#last.frame)
          this.#last = { frame: frames, count: this.#last.count + 1 };
        return 1 + (this.#last.count % 2);
      case 'jump':
        this.#fromFrame = Infinity;
        return JUMP_STEPS;
      case 'forward':
        return FORWARD_STEPS;
      case 'pulse':
        memory.isPulsed ||= this.#pulseFrame === 0;
        return memory.isPulsed ? (PULSE_STEPS[this.#pulseFrame] ?? 1) : 1;
      case 'scale':
        return memory.frameMs / USUAL_FRAME_MS;
      case 'unscale':
        return USUAL_FRAME_MS / frameMs;
      case 'flip':
      case 'unround':
        return 1;
    }
  }
}
