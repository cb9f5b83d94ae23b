import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  PlaneGeometry,
  Vector3,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { merge, paint } from './paint.ts';
import { faceted } from './solids.ts';

const SIGNS = [-1, 1];

/** A box that stands on the origin. */
export function post(width: number, height: number, depth: number): BufferGeometry {
  return new BoxGeometry(width, height, depth).translate(0, height / 2, 0);
}

/** A box whose edges are cut off, so that they catch the light. */
export function bevelled(
  width: number,
  height: number,
  depth: number,
  bevel: number,
): BufferGeometry {
  const inner = new Vector3(width, height, depth).multiplyScalar(0.5).subScalar(bevel);
  const corners = SIGNS.flatMap((x) =>
    SIGNS.flatMap((y) => SIGNS.map((z) => new Vector3(x, y, z))),
  );
  const points = corners.flatMap((corner) =>
    [0, 1, 2].map((axis) =>
      inner
        .clone()
        .setComponent(axis, inner.getComponent(axis) + bevel)
        .multiply(corner),
    ),
  );
  return new ConvexGeometry(points);
}

/** A level rectangle, with enough vertices to paint light on. */
export function floor(
  width: number,
  depth: number,
  columns: number = 1,
  rows: number = 1,
): BufferGeometry {
  return new PlaneGeometry(width, depth, columns, rows).rotateX(-Math.PI / 2);
}

/** A cylinder that faces the camera. */
export function wheel(radius: number, thickness: number, sides: number): BufferGeometry {
  return new CylinderGeometry(radius, radius, thickness, sides).rotateX(Math.PI / 2);
}

/** A painted tree that stands on the origin. */
export function pine(height: number, needles: string, bark: string): BufferGeometry {
  const tiers = [0, 1, 2].map((tier) => {
    const cone = new ConeGeometry(0.25 - 0.055 * tier, 0.42, 6, 1, true).rotateY(tier);
    return paint(faceted(cone).translate(0, 0.35 + 0.22 * tier, 0), needles);
  });
  return merge(...tiers, paint(post(0.06, 0.16, 0.06), bark)).scale(height, height, height);
}
