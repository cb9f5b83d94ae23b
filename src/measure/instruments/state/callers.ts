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

/** Stacks are slow, so what one showed is trusted for this many frames while nothing else changes. */
const TRUSTED_FRAMES = 16;
/** Past this many new objects in a frame, each waits for its second step: most are scratch. */
const NEWCOMERS_PER_FRAME = 4;

/** The steps that one object took in the frame in which it was last checked, and in the latest. */
interface Visits {
  verdicts: boolean[];
  checkedFrame: number;
  frame: number;
  count: number;
}

/** Tells whether a step is being taken under one chain of callers. */
export class CallerTest {
  readonly #callers: Place[];
  readonly #verdicts = new Map<string, boolean>();
  readonly #visits = new WeakMap<object, Visits>();
  #frame = -1;
  #newcomers = 0;

  constructor(callers: Place[]) {
    this.#callers = callers;
  }

  holds(owner: object, frame: number): boolean {
    if (this.#callers.length === 0) return true;
    if (frame !== this.#frame) this.#newcomers = 0;
    this.#frame = frame;
    let visits = this.#visits.get(owner);
    if (!visits) {
      visits = { verdicts: [], checkedFrame: -Infinity, frame: -1, count: 0 };
      this.#visits.set(owner, visits);
      if (++this.#newcomers > NEWCOMERS_PER_FRAME) return false;
    }
    if (visits.frame !== frame) {
      const isStale =
        frame - visits.checkedFrame >= TRUSTED_FRAMES || visits.count !== visits.verdicts.length;
      // Where callers share an object, which of them comes first may change at any time.
      if (isStale || new Set(visits.verdicts).size > 1)
        Object.assign(visits, { verdicts: [], checkedFrame: frame });
      Object.assign(visits, { frame, count: 0 });
    }
    const known = visits.verdicts[visits.count++];
    if (known !== undefined) return known;
    if (visits.checkedFrame !== frame) visits.checkedFrame = -Infinity;
    const verdict = this.#matches(stackOfStep());
    visits.verdicts.push(verdict);
    return verdict;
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
