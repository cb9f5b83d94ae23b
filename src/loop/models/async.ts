import { SemiFixedModel } from './semi-fixed.ts';

/**
 * `async` without a worker. An update may return a promise, for a resource say: the next update
 * waits for it, while drawing and input go on.
 */
export class AsyncModel extends SemiFixedModel {
  #waiting = false;

  protected override catchUp(): void {
    const { game, owed } = this;
    while (!this.#waiting && owed.takeStep()) {
      const result = game.update(game.stepS, owed);
      if (result instanceof Promise) this.#waitFor(result);
    }
    // A short wait is made up for afterwards; the clamp bounds a long one.
    owed.dropSteps(this.#waiting ? Math.floor(game.settings.maxDeltaMs / game.stepMs) : 0);
  }

  #waitFor(update: Promise<unknown>): void {
    this.#waiting = true;
    update
      .finally(() => {
        this.#waiting = false;
      })
      .then(() => this.catchUp())
      .catch(this.game.fail);
  }
}
