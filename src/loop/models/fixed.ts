import { NaiveModel } from './naive.ts';

/**
 * One constant update and one render, then a wait for the rest of the period. Steady while the
 * work fits, and slow motion when it does not.
 */
export class FixedModel extends NaiveModel {
  override sync(): void {
    const { game } = this;
    game.periodMs = Math.max(game.periodMs, game.stepMs);
  }
}
