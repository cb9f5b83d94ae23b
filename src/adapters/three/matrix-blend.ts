import { Matrix4, Quaternion, Vector3 } from 'three';

class Pose {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  readonly scale = new Vector3();
}

const from = new Pose();
const to = new Pose();
const start = new Matrix4();
const finish = new Matrix4();

/** Whether there is a way between the two. A scale of zero hides a thing, and a sign mirrors it. */
export function canBlend(before: Matrix4, after: Matrix4): boolean {
  return !after.equals(before) && before.determinant() * after.determinant() > 0;
}

/** Takes the last `1 - alpha` of the move from `before` to `after` out of `target`. */
export function windBack(target: Matrix4, before: Matrix4, after: Matrix4, alpha: number): void {
  before.decompose(from.position, from.rotation, from.scale);
  after.decompose(to.position, to.rotation, to.scale);
  finish.compose(to.position, to.rotation, to.scale);
  start.compose(
    from.position.lerp(to.position, alpha),
    from.rotation.slerp(to.rotation, alpha),
    from.scale.lerp(to.scale, alpha),
  );
  // As a step from `finish`, it leaves in `target` any shear, which a pose cannot hold.
  target.premultiply(start.multiply(finish.invert()));
}
