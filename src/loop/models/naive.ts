import type { Frame } from '../frame.ts';
import { Model } from './model.ts';

/** One constant update in each frame, however long frames take: speed follows the machine. */
export class NaiveModel extends Model {
  advance(frame: Frame): void {
    const { totals, time } = this.parts;
    totals.drop(frame.deltaMs - time.stepMs * time.scale);
    this.tick(time.stepS * time.scale);
  }
}
