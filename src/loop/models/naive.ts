import type { Frame } from '../frame.ts';
import { Model } from './model.ts';

/** One constant update in each frame, however long frames take: speed follows the machine. */
export class NaiveModel extends Model {
  advance(frame: Frame): void {
    const { game } = this;
    const dtMs = game.stepMs * game.timeScale;
    game.drop(frame.deltaMs - dtMs);
    game.update(dtMs);
    game.render(1);
  }
}
