import type { Frame } from '../frame.ts';
import type { Game } from '../game.ts';

/** A rule for turning real time into updates. */
export abstract class Model {
  /** Whether frames stop unless they are asked for. */
  readonly sleeps: boolean = false;
  protected readonly game: Game;

  constructor(game: Game) {
    this.game = game;
  }

  /** Runs one frame's updates. If they leave a part step over, it sets `frame.alpha`. */
  abstract advance(frame: Frame): void;

  input(event: unknown, timeMs: number): void {
    this.game.inputs.events.push([event, timeMs]);
  }

  /** Runs a single tick by hand. */
  step(): void {
    this.game.update(this.game.stepS);
  }

  /** Called when the loop starts, stops or changes its settings. */
  sync(): void {}
}
