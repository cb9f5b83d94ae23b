import type { Edited } from './edits.ts';
import type { FunctionFacts } from './function-facts.ts';
import type { Shape } from './shape.ts';

/** A page keeps a flag for each number up to the highest, so they must not grow for ever. */
const MOST_FUNCTIONS = 500_000;

/** What rewriting made of one text. */
export interface Rewrite {
  edited: Edited;
  bytes: Buffer;
  failure: string | undefined;
  /** Both by the numbers that the rewritten code reports. */
  steps: Map<number, { offset: number; shape: Shape }>;
  functions: Map<number, { offset: number; facts: FunctionFacts }>;
}

/** Rewrites by what they were made from, so that a script which has not changed is parsed once. */
export class Rewrites {
  #used = new Map<string, Rewrite>();
  #earlier = new Map<string, Rewrite>();
  #functionCount = 0;

  of(key: string, make: () => Rewrite): Rewrite {
    const rewrite = this.#used.get(key) ?? this.#earlier.get(key) ?? make();
    this.#used.set(key, rewrite);
    return rewrite;
  }

  /** One that no kept rewrite has. */
  nextFunctionNumber(): number {
    return this.#functionCount++;
  }

  /** Forgets those that were not used since the last call. No check may be under way. */
  prune(): void {
    if (this.#functionCount > MOST_FUNCTIONS) {
      this.#used.clear();
      this.#functionCount = 0;
    }
    [this.#earlier, this.#used] = [this.#used, new Map()];
  }
}
