import { Vector3 } from 'three';
import type { Channel } from '../blend/channel.ts';
import { straight, type Travel } from '../blend/number-channel.ts';

/** A position or a scale. */
export class VectorChannel implements Channel {
  readonly #vector: Vector3;
  readonly #travel: Travel;
  readonly #before = new Vector3();
  readonly #moved = new Vector3();
  readonly #real = new Vector3();

  constructor(vector: Vector3, travel: Travel = straight) {
    this.#vector = vector;
    this.#travel = travel;
  }

  begin(): void {
    this.#before.copy(this.#vector);
  }

  end(): boolean {
    const before = this.#before;
    const after = this.#vector;
    if (after.equals(before)) return false;
    const travel = this.#travel;
    this.#moved.set(
      travel(before.x, after.x),
      travel(before.y, after.y),
      travel(before.z, after.z),
    );
    return true;
  }

  show(alpha: number): void {
    this.#real.copy(this.#vector);
    this.#vector.addScaledVector(this.#moved, alpha - 1);
  }

  restore(): void {
    this.#vector.copy(this.#real);
  }
}
