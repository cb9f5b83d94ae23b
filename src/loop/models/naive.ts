import type { Frame } from '../frame.ts';
import { Model } from './model.ts';

/** One constant update in each frame, however long frames take: speed follows the machine. */
export class NaiveModel extends Model {
  advance(frame: Frame): void {
    const { game } = this;
    game.drop(frame.deltaMs - game.stepMs * game.timeScale);
    game.update(game.stepS * game.timeScale);
  }
}
