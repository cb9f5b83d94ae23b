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
