import { Euler, type Object3D, Quaternion } from 'three';
import type { Channel } from '../blend/channel.ts';

const turn = new Quaternion();
const undo = new Quaternion();

/** Turns the short way round, whether the game sets `rotation` or `quaternion`. */
export class RotationChannel implements Channel {
  readonly #object: Object3D;
  readonly #before = new Quaternion();
  readonly #after = new Quaternion();
  readonly #real = new Quaternion();
  readonly #realAngles = new Euler();

  constructor(object: Object3D) {
    this.#object = object;
  }

  begin(): void {
    this.#before.copy(this.#object.quaternion);
  }

  end(): boolean {
    return !this.#after.copy(this.#object.quaternion).equals(this.#before);
  }

  show(alpha: number): void {
    const { quaternion, rotation } = this.#object;
    this.#real.copy(quaternion);
    this.#realAngles.copy(rotation);
    turn.slerpQuaternions(this.#before, this.#after, alpha);
    quaternion.premultiply(turn.multiply(undo.copy(this.#after).invert()));
  }

  /**
   * Setting either of the two rewrites the other, and angles that come from a quaternion are not
   * the game's own: a `rotation.y` of 2 comes back as (π, 1.14, π). So the one to set last is the
   * one that the game set.
   */
  restore(): void {
    const { quaternion, rotation } = this.#object;
    rotation.copy(this.#realAngles);
    if (!quaternion.equals(this.#real)) quaternion.copy(this.#real);
  }
}
