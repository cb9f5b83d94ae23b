import type { Channel } from './channel.ts';

/** How far a tick has moved a number, for drawing. 0 is a jump. */
export type Difference = (before: number, after: number) => number;

export const straight: Difference = (before, after) => after - before;

/** For radians. */
export const shortWayRound: Difference = (before, after) =>
  Math.atan2(Math.sin(after - before), Math.cos(after - before));

/** For a scale: a sprite that turns to face the other way must not shrink to nothing first. */
export const unlessMirrored: Difference = (before, after) =>
  before * after < 0 ? 0 : after - before;

export class NumberChannel<Key extends string> implements Channel {
  readonly #owner: Record<Key, number>;
  readonly #key: Key;
  readonly #difference: Difference;
  #before = 0;
  #moved = 0;
  #real = 0;
  #shown = 0;

  constructor(owner: Record<Key, number>, key: Key, difference: Difference = straight) {
    this.#owner = owner;
    this.#key = key;
    this.#difference = difference;
  }

  begin(): void {
    this.#before = this.#owner[this.#key];
  }

  end(): boolean {
    const after = this.#owner[this.#key];
    this.#moved = after === this.#before ? 0 : this.#difference(this.#before, after);
    return this.#moved !== 0 && Number.isFinite(this.#moved);
  }

  show(alpha: number): void {
    this.#real = this.#owner[this.#key];
    this.#owner[this.#key] = this.#real - this.#moved * (1 - alpha);
    this.#shown = this.#owner[this.#key];
  }

  /** What drawing itself has set stands: that is where Phaser keeps a camera within its bounds. */
  restore(): void {
    if (this.#owner[this.#key] === this.#shown) this.#owner[this.#key] = this.#real;
    else this.#moved = 0;
  }
}
