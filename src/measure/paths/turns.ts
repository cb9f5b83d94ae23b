import type { Trace } from './traces.ts';

/** A little over the slowest frame. */
const SWING_MS = 40;

/** A point at which a thing turns back along one axis, such as the top of a jump. */
export interface Turn {
  timeMs: number;
  level: number;
  /** How far it came since the turn before: negative if that was towards smaller values. */
  rise: number;
}

/** The turns that it comes to, and goes back from, by at least `least`. */
export function turnsOf({ timesMs, values, axes }: Trace, axis: number, least: number): Turn[] {
  const turns: Turn[] = [];
  let from = values[axis] ?? 0;
  let furthest: Turn = { timeMs: 0, level: from, rise: 0 };
  timesMs.forEach((timeMs, index) => {
    const level = values[index * axes + axis] ?? 0;
    const back = Math.sign(furthest.rise) * (furthest.level - level);
    if (back >= least) {
      turns.push(furthest);
      from = furthest.level;
    }
    const isFurther = furthest.rise === 0 ? Math.abs(level - from) >= least : back < 0;
    if (back >= least || isFurther) furthest = { timeMs, level, rise: level - from };
  });
  return turns;
}

/** The moments at which a thing shoots past a place, and then swings about it less on each frame. */
export function overshootsOf(trace: Trace, least: number): number[] {
  if (trace.timesMs.length < 5) return [];
  return Array.from({ length: trace.axes }, (_, axis) => turnsOf(trace, axis, least)).flatMap(
    (turns) => {
      const isDamped = (turn: Turn | undefined, next: Turn | undefined): boolean =>
        !!turn &&
        !!next &&
        next.timeMs - turn.timeMs < SWING_MS &&
        Math.abs(next.rise) < Math.abs(turn.rise);
      return turns
        .filter(
          (turn, at) => isDamped(turn, turns[at + 1]) && isDamped(turns[at + 1], turns[at + 2]),
        )
        .map(({ timeMs }) => timeMs);
    },
  );
}
