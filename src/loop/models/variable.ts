import type { Frame } from '../frame.ts';
import { Model } from './model.ts';

/** One update as long as the frame: the right speed everywhere, and other results everywhere. */
export class VariableModel extends Model {
  advance(frame: Frame): void {
    this.tick(frame.deltaMs / 1000);
  }
}
