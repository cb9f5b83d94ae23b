import { type BufferGeometry, ConeGeometry, DodecahedronGeometry, Group, Object3D } from 'three';
import { between, type Random } from '../../../scenes/random.ts';
import { gradient, merge, paint } from './paint.ts';
import { floor } from './shapes.ts';
import { faceted, type Light, Solids } from './solids.ts';

/** Where the ground falls away into the valley. */
export const BRINK_Z = -10;
const DEPTH = 32;
const LITTER = 110;

/** Level ground with a pool of light in the middle. */
export function plateau(middle: string, around: string, edge: string): BufferGeometry {
  const colorAt = gradient([0, middle], [9, around], [20, edge]);
  const wings = [-54, 54].map((x) => floor(60, DEPTH, 1, 12).translate(x, 0, 0));
  const parts = [floor(48, DEPTH, 18, 12), ...wings].map((part) =>
    paint(part.translate(0, 0, BRINK_Z + DEPTH / 2), (x, _, z) =>
      colorAt(Math.hypot(x * 0.8, z * 1.3)),
    ),
  );
  return merge(...parts);
}

export function boulder(size: number, color: string, random: Random): BufferGeometry {
  return paint(new DodecahedronGeometry(size).rotateY(random() * 6).scale(1.4, 0.85, 1), color);
}

export function tuft(height: number, color: string, random: Random): BufferGeometry {
  const blades = [-0.5, -0.15, 0.2, 0.55].map((lean) => {
    const length = height * between(random, 0.6, 1);
    const blade = new ConeGeometry(0.045, length, 3, 1, true).translate(0, length / 2, 0);
    return paint(faceted(blade.rotateZ(lean).translate(-lean * 0.15, 0, 0)), color);
  });
  return merge(...blades);
}

/** Stones and grass, strewn wherever `isFree` allows. */
export function litter(
  colors: { stone: string; grass: string },
  light: Light,
  isFree: (x: number, z: number) => boolean,
  random: Random,
): Group {
  const stones = new Solids(boulder(0.16, colors.stone, random), light, LITTER);
  const grass = new Solids(tuft(0.38, colors.grass, random), light, LITTER);
  for (let tries = 0; tries < LITTER; tries++) {
    const [x, z] = [between(random, -20, 20), between(random, BRINK_Z, 12)];
    if (!isFree(x, z)) continue;
    const things = random() < 0.3 ? stones : grass;
    things.size.setScalar(between(random, 0.6, 1.45));
    things.turn.setFromAxisAngle(Object3D.DEFAULT_UP, between(random, -1, 1));
    things.put(x, 0, z);
  }
  return new Group().add(stones, grass);
}
