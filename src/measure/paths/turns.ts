import type { Trace } from './traces.ts';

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
