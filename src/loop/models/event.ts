import type { Frame } from '../frame.ts';
import { Model } from './model.ts';

/** Does nothing until a frame is asked for, by input or by `requestFrame`. */
export class EventModel extends Model {
  /** Whether a frame has been asked for since the last one began. */
  #requested = false;
  /** Whether frames have stopped since the last update. */
  #slept = true;

  advance(frame: Frame): void {
    const { totals, time } = this.parts;
    // Nothing moved while the loop slept, so waking is worth one step at most.
    const dtMs = this.#slept ? Math.min(frame.deltaMs, time.stepMs * time.scale) : frame.deltaMs;
    // If the clock has not moved there can be no update yet, and the request stands.
    this.#requested = time.moving && dtMs <= 0;
    this.#slept &&= this.#requested;
    totals.drop(frame.deltaMs - dtMs);
    this.tick(dtMs / 1000);
  }

  override wake(): void {
    this.#requested = true;
  }

  override sleep(): boolean {
    this.#slept ||= !this.#requested;
    return !this.#requested;
  }
}
