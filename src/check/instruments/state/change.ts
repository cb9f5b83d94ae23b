import type { Place } from '../../../game/place.ts';

/** How a write's step grows with time: in proportion, or as a share of what is left. */
export type Law = 'linear' | 'exponential' | 'counter' | 'unrounded';

/** Something that is done to one write of the game, in memory. */
export interface Change {
  /** The number that rewriting gave the write. */
  site: number;
  /** It is done only under this chain of callers, innermost first. Empty for any. */
  callers: Place[];
  /**
   * `slow` skips the write on every other frame, to see whether it matters. `scale` makes its step
   * follow the frame's time, and `unscale` takes that time out of a step that should not have it.
   */
  action: 'slow' | 'scale' | 'unscale';
  law: Law;
  /** A counter that is tested with `% period` must land on each multiple of it. */
  period: number;
}
