import type { Frame } from '../frame.ts';
import { Accumulator } from './accumulator.ts';
import { Model } from './model.ts';

/** Saves real time up and spends it in constant steps: the same state after the same tick anywhere. */
export class SemiFixedModel extends Model {
  protected readonly accumulator: Accumulator = new Accumulator(this.game);

  advance(frame: Frame): void {
    const { game, accumulator } = this;
    accumulator.add(frame);
    this.catchUp();
    if (game.settings.remainder === 'carry') {
      game.render(accumulator.alpha);
    } else {
      if (game.running) game.update(accumulator.takeRest());
      game.render(1);
    }
  }

  override sync(): void {
    this.accumulator.resize();
  }

  protected catchUp(): void {
    const { game, accumulator } = this;
    while (accumulator.takeStep()) game.update(game.stepMs, accumulator.ms);
    // Owing time that there is no time to repay is the spiral of death.
    accumulator.dropSteps(0);
  }
}
