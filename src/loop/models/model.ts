import type { Frame } from '../frame.ts';
import type { Game } from '../game.ts';
import type { GameTime } from '../game-time.ts';
import type { PacerParts } from '../pacers/pacer.ts';
import type { RunningTotals } from '../running-totals.ts';

/** The parts of a loop that a model works with. Each is changed only through its own methods. */
export interface LoopParts extends PacerParts {
  readonly frame: Readonly<Frame>;
  readonly time: Readonly<GameTime>;
  readonly totals: Readonly<RunningTotals>;
  readonly game: Game;
  /** Stops the loop over an error that was raised outside a frame. */
  readonly fail: (error: unknown) => void;
}

/** A rule for turning real time into updates. */
export abstract class Model {
  protected readonly parts: LoopParts;

  constructor(parts: LoopParts) {
    this.parts = parts;
  }

  /** Runs one frame's updates. If they leave a part step over, it sets `frame.alpha`. */
  abstract advance(frame: Frame): void;

  clearInput(): void {
    this.parts.game.inputs.length = 0;
  }

  /** Runs a single tick by hand. */
  step(): unknown {
    const { game, totals, time } = this.parts;
    game.readInput();
    totals.pass(time.stepMs);
    return game.update(time.stepS);
  }

  /** Called when the loop starts, stops or changes its settings. */
  sync?(): void;

  /** Called when a frame is asked for. */
  wake?(): void;

  /** Called after each frame: true if no more are to come until one is asked for. */
  sleep?(): boolean;

  /** Runs one tick with all the input there is. If the input calls it off, its time is dropped. */
  protected tick(dtS: number): unknown {
    const { game, totals } = this.parts;
    let goesAhead = false;
    try {
      goesAhead = dtS > 0 && (!game.inputs.length || game.readInput());
    } finally {
      if (!goesAhead) totals.drop(dtS * 1000);
    }
    return goesAhead && game.update(dtS);
  }
}
