import { callStack, placesIn } from '../../../game/page/stack.ts';
import type { Place } from '../../../game/place.ts';

/** Enough to lead out of an engine's helpers, to the game's own line. */
const MOST_CALLERS = 6;
/** Those of the hooks, at their deepest, and the step itself. */
const OWN_CALLS = 10;

export function stackOfStep(): string {
  return callStack(OWN_CALLS + MOST_CALLERS);
}

export function callersIn(stack: string): Place[] {
  return placesIn(stack).slice(1, 1 + MOST_CALLERS);
}

/** Stacks are slow. Past this many in a frame, an object goes by what was last found for it. */
const STACKS_PER_FRAME = 30;
const TRUSTED_FRAMES = 60;

/** Tells whether a step is being taken under one chain of callers. */
export class CallerTest {
  readonly #callers: Place[];
  readonly #verdicts = new Map<string, boolean>();
  /** For each object, the frame until which it is taken to have other callers. */
  readonly #excused = new WeakMap<object, number>();
  #frame = -1;
  #stacks = 0;

  constructor(callers: Place[]) {
    this.#callers = callers;
  }

  holds(owner: object, frame: number): boolean {
    if (this.#callers.length === 0) return true;
    if (frame !== this.#frame) this.#stacks = 0;
    this.#frame = frame;
    const until = this.#excused.get(owner);
    if (++this.#stacks > STACKS_PER_FRAME && (until === undefined || frame < until)) {
      // One that has not been seen before may be a scratch object, and waits for its second step.
      if (until === undefined) this.#excused.set(owner, frame);
      return false;
    }
    const holds = this.#matches(stackOfStep());
    this.#excused.set(owner, holds || until === -1 ? -1 : frame + TRUSTED_FRAMES);
    return holds;
  }

  #matches(stack: string): boolean {
    let verdict = this.#verdicts.get(stack);
    if (verdict === undefined) {
      const found = callersIn(stack);
      verdict = this.#callers.every(({ url, line, column }, depth) => {
        const caller = found[depth];
        return url === caller?.url && line === caller.line && column === caller.column;
      });
      this.#verdicts.set(stack, verdict);
    }
    return verdict;
  }
}
