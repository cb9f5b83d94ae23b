import { Euler, type Object3D, Quaternion, Vector3 } from 'three';
import type { Channel } from '../blend/channel.ts';
import { unlessMirrored } from '../blend/number-channel.ts';

// Poses are kept as rows of numbers. As vectors, those of a large scene do not fit in the cache.
const POSITION = 0;
const ROTATION = 3;
const SCALE = 7;
const LENGTH = 10;

const row = (): number[] => new Array(LENGTH).fill(Number.NaN);
const now = row();
const from = new Vector3();
const to = new Vector3();
const turn = new Quaternion();
const other = new Quaternion();

/** Position, rotation and scale. It turns the short way round. */
export class PoseChannel implements Channel {
  readonly #object: Object3D;
  readonly #before = row();
  /** Most objects never move, and never need it. */
  #motion: { after: number[]; real: number[]; realAngles: Euler } | undefined;

  constructor(object: Object3D) {
    this.#object = object;
  }

  begin(): void {
    this.#copyTo(this.#before);
  }

  end(): boolean {
    this.#copyTo(now);
    if (isSame(now, this.#before, 0, LENGTH)) return false;
    this.#motion ??= { after: row(), real: row(), realAngles: new Euler() };
    this.#copyTo(this.#motion.after);
    return true;
  }

  show(alpha: number): void {
    if (!this.#motion) return;
    const before = this.#before;
    const { after, real, realAngles } = this.#motion;
    const { position, quaternion, rotation, scale } = this.#object;
    this.#copyTo(real);
    realAngles.copy(rotation);

    to.fromArray(after, POSITION);
    from.fromArray(before, POSITION);
    position.addScaledVector(to.sub(from), alpha - 1);

    to.fromArray(after, SCALE);
    from.fromArray(before, SCALE);
    to.set(
      unlessMirrored(from.x, to.x),
      unlessMirrored(from.y, to.y),
      unlessMirrored(from.z, to.z),
    );
    scale.addScaledVector(to, alpha - 1);

    if (isSame(before, after, ROTATION, SCALE)) return;
    turn.fromArray(before, ROTATION).slerp(other.fromArray(after, ROTATION), alpha);
    quaternion.premultiply(turn.multiply(other.invert()));
  }

  restore(): void {
    if (!this.#motion) return;
    const { after, real, realAngles } = this.#motion;
    const { position, quaternion, rotation, scale } = this.#object;
    position.fromArray(real, POSITION);
    scale.fromArray(real, SCALE);
    if (isSame(this.#before, after, ROTATION, SCALE)) return;
    other.fromArray(real, ROTATION);
    // Setting either rewrites the other, and angles that come from a quaternion are not the game's
    // own: a `rotation.y` of 2 comes back as (π, 1.14, π). So the one that the game set goes last.
    rotation.copy(realAngles);
    if (!quaternion.equals(other)) quaternion.copy(other);
  }

  #copyTo(pose: number[]): void {
    const { position, quaternion, scale } = this.#object;
    position.toArray(pose, POSITION);
    quaternion.toArray(pose, ROTATION);
    scale.toArray(pose, SCALE);
  }
}

function isSame(a: number[], b: number[], start: number, end: number): boolean {
  for (let index = start; index < end; index++) if (a[index] !== b[index]) return false;
  return true;
}
