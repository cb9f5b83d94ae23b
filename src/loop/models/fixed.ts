import { NaiveModel } from './naive.ts';

/**
 * One constant update and one render, then a wait for the rest of the period. Steady while the
 * work fits, and slow motion when it does not.
 */
export class FixedModel extends NaiveModel {
  override sync(): void {
    const { cap, time } = this.parts;
    cap.aim(Math.max(cap.ownMs, time.stepMs));
  }
}
