import type { Frame } from '../frame.ts';
import { Model } from './model.ts';

/** Does nothing until a frame is asked for, by input or by `requestFrame`. */
export class EventModel extends Model {
  override readonly sleeps = true;

  advance(frame: Frame): void {
    const { game } = this;
    // Nothing moved while the loop slept, so waking is worth one step at most.
    const dtMs = game.asleep
      ? Math.min(frame.deltaMs, game.stepMs * game.timeScale)
      : frame.deltaMs;
    game.drop(frame.deltaMs - dtMs);
    game.update(dtMs / 1000);
  }
}
