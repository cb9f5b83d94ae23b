import type { Frame } from '../frame.ts';
import { Accumulator } from './accumulator.ts';
import { Model } from './model.ts';

/** Saves real time up and spends it in constant steps: the same state after the same tick anywhere. */
export class SemiFixedModel extends Model {
  protected readonly owed: Accumulator = new Accumulator(this.parts);

  advance(frame: Frame): void {
    this.owed.add();
    this.catchUp();
    if (this.parts.settings.remainder === 'carry') {
      frame.alpha = Math.min(Math.max(this.owed.steps, 0), 1);
    } else if (this.parts.time.moving) {
      this.spendRest();
      frame.alpha = 1;
    }
  }

  override sync(): void {
    this.owed.resize();
  }

  protected catchUp(): void {
    const { game, time } = this.parts;
    while (this.owed.takeStep()) game.update(time.stepS);
    // Owing time that there is no time to repay is the spiral of death.
    this.owed.dropSteps(0);
  }

  protected spendRest(): unknown {
    return this.tick(this.owed.takeRest() * this.parts.time.stepS);
  }
}
