import type { Frame } from '../frame.ts';
import { Accumulator } from './accumulator.ts';
import { Model } from './model.ts';

/** Saves real time up and spends it in constant steps: the same state after the same tick anywhere. */
export class SemiFixedModel extends Model {
  protected readonly owed: Accumulator = new Accumulator(this.game);

  advance(frame: Frame): void {
    const { game, owed } = this;
    owed.add(frame);
    this.catchUp();
    if (game.settings.remainder === 'carry') {
      frame.alpha = Math.min(Math.max(owed.steps, 0), 1);
    } else if (game.running && game.timeScale > 0) {
      game.update(owed.takeRest() * game.stepS);
      frame.alpha = 1;
    }
  }

  override sync(): void {
    this.owed.resize();
  }

  protected catchUp(): void {
    const { game, owed } = this;
    while (owed.takeStep()) game.update(game.stepS, owed);
    // Owing time that there is no time to repay is the spiral of death.
    owed.dropSteps(0);
  }
}
