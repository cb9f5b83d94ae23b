import { SemiFixedModel } from './semi-fixed.ts';

/**
 * `async` without a worker. An update may return a promise, for a resource say: the next update
 * waits for it, while drawing and input go on.
 */
export class AsyncModel extends SemiFixedModel {
  /** The update that is out, if one is. */
  #out: Promise<unknown> | undefined;

  override step(): void {
    if (this.#out) this.#out.then(() => this.step()).catch(this.parts.fail);
    else this.#waitFor(super.step());
  }

  protected override catchUp(): void {
    const { game, settings, time } = this.parts;
    while (!this.#out && this.owed.takeStep()) this.#waitFor(game.update(time.stepS));
    // A short wait is made up for afterwards; the clamp bounds a long one.
    this.owed.dropSteps(
      this.#out && time.moving ? Math.floor(settings.maxDeltaMs / time.stepMs) : 0,
    );
  }

  protected override spendRest(): void {
    if (!this.#out) this.#waitFor(super.spendRest());
  }

  #waitFor(update: unknown): void {
    if (!(update instanceof Promise)) return;
    this.#out = update
      .finally(() => {
        this.#out = undefined;
      })
      .then(() => this.catchUp())
      .catch(this.parts.fail);
  }
}
