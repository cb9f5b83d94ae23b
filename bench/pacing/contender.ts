import { createLoop, type LoopOptions } from '../../src/loop/index.ts';

export const STEP_MS = 1000 / 60;

export interface Game {
  maxFps?: number;
  update(dt: number): void;
  /** `steps` is the game time drawn beyond the updates so far, in steps. */
  render(steps: number): void;
}

/** A loop set to 60 ticks a second, on whatever the globals are when it is started. */
export interface Contender {
  name: string;
  hasCap: boolean;
  hasFixedStep: boolean;
  start(game: Game): void;
}

function looplabWith(name: string, options: LoopOptions): Contender {
  return {
    name,
    hasCap: true,
    hasFixedStep: true,
    start: (game) => createLoop({ ...options, ...game }).start(),
  };
}

export const looplab = looplabWith('LoopLab', {});
export const looplabRaw = looplabWith('LoopLab, raw deltas', { smoothing: 'off' });
