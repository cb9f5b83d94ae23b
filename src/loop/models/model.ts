import type { Frame } from '../frame.ts';
import type { Game } from '../game.ts';

/** A rule for turning real time into updates. */
export abstract class Model {
  protected readonly game: Game;

  constructor(game: Game) {
    this.game = game;
  }

  /** Runs one frame: its updates, then its render. */
  abstract advance(frame: Frame): void;

  /** The model's own limit on frames per second. */
  get maxFps(): number {
    return Infinity;
  }

  /** Whether another frame should follow without being asked for. */
  get wantsFrame(): boolean {
    return true;
  }

  input(event: unknown, timeMs: number): void {
    this.game.inputs.push(event, timeMs);
  }

  /** Runs a single tick by hand. */
  step(): void {
    this.game.update(this.game.stepMs);
  }

  /** Called when the loop starts, stops or changes its settings. */
  sync(): void {}
}
