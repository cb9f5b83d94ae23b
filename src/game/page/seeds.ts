import type { SeedPlan } from '../plan.ts';

/** Says which seed each place in the code gets. */
export class Seeds {
  /** From each place's own seed to the one that it got, in the order in which they first asked. */
  readonly taken = new Map<number, number>();
  /**
   * A place that draws in every frame has other values at another rate. Where this is not 0, it has
   * other values at this rate too.
   */
  perFrameSalt = 0;
  /** Once time moves, what a place draws does not depend on how much it drew in earlier turns. */
  isMemoryless = false;
  readonly #inOrder: number[];
  readonly #inPlaceOf: Map<number, number>;

  constructor(plan: SeedPlan | undefined) {
    this.#inOrder = plan && 'inOrder' in plan ? plan.inOrder : [];
    this.#inPlaceOf = new Map(plan && 'inPlaceOf' in plan ? plan.inPlaceOf : []);
  }

  take(own: number): number {
    const { taken } = this;
    const seed = taken.get(own) ?? this.#inPlaceOf.get(own) ?? this.#inOrder[taken.size] ?? own;
    taken.set(own, seed);
    return seed;
  }
}
