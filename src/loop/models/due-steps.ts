/**
 * Where in a step the first frame is placed. At a step's edge, the least noise turns one tick per
 * frame into none and then two. From 3/8, frames at 60, 120, 144 and 240 Hz all stay clear of it.
 */
export const START_PHASE = 3 / 8;
/** How far past an edge, in steps, the accumulator may drift before the tick count changes. */
const DEAD_BAND = 0.015;
/** Sums of deltas can fall a rounding error short of a whole step. */
export const EPSILON = 1e-9;

/**
 * The whole steps to run, of `owed` steps, in a frame that `added` some of them. Frames that last a
 * whole number of steps keep to that number while they drift over an edge.
 */
export function dueSteps(owed: number, added: number): number {
  const usual = Math.round(added);
  if (Math.abs(added - usual) < DEAD_BAND && Math.abs(owed - usual - 0.5) < DEAD_BAND + 0.5) {
    return usual;
  }
  return Math.floor(owed + EPSILON);
}
