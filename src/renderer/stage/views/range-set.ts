import {
  type BufferGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  RingGeometry,
  SphereGeometry,
} from 'three';
import { between, createRandom } from '../../../scenes/random.ts';
import { CANNON, WALL_HEIGHT, WALL_THICKNESS, WALL_XS } from '../../../scenes/range/shot.ts';
import type { Landscape } from '../kit/landscape.ts';
import { gradient, merge, paint, rgb } from '../kit/paint.ts';
import { bevelled, floor, pine, post, wheel } from '../kit/shapes.ts';
import { faceted, type Light, tinted } from '../kit/solids.ts';

export const LIGHT: Light = {
  direction: [-0.6, 0.65, 0.45],
  sun: '#8a7060',
  sky: '#a4a4cc',
  ground: '#54507c',
};

export const DUSK: Landscape = {
  seed: 4,
  sky: [
    [-14, '#f7a873'],
    [-4, '#d9707a'],
    [8, '#7c4585'],
    [22, '#35306b'],
    [56, '#12152f'],
  ],
  sun: { x: -42, y: -6, radius: 8, color: '#ffe3b0', halo: '#ffb07c' },
  starsY: 10,
  ridges: [
    { z: -40, low: -3.4, high: -0.6, spacing: 13, color: '#272752', haze: '#3d3468' },
    { z: -80, low: -6, high: 0.5, spacing: 24, color: '#43356e', haze: '#6b447e' },
    { z: -140, low: -7, high: 3, spacing: 42, color: '#74467f', haze: '#b86480' },
  ],
};

const LINE_SPACING = 2.9;
const WALL_WIDTH = 2.3;
export const BARREL_LENGTH = 1.25;
const TARGET_Y = 2.25;
/** Where the ground falls away into the valley. */
const BRINK_Z = -10;

export function lineZ(line: number): number {
  return (line - (WALL_XS.length - 1) / 2) * LINE_SPACING;
}

/** In the camera's frame, with a pool of light on the range. */
export function ground(): BufferGeometry {
  const colorAt = gradient([0, '#343a6b'], [9, '#262a54'], [20, '#14172f']);
  const near = floor(48, 30, 16, 10).translate(0, 0, BRINK_Z + 15);
  const sides = [-1, 1].map((side) => floor(60, 30, 1, 10).translate(side * 54, 0, BRINK_Z + 15));
  return merge(
    ...[near, ...sides].map((part) =>
      paint(part, (x, _, z) => colorAt(Math.hypot(x * 0.8, z * 1.3))),
    ),
  );
}

/** Trees and boulders along the brink, thinning out behind the range so that shots stay clear. */
export function woods(): BufferGeometry {
  const random = createRandom(11);
  const parts: BufferGeometry[] = [];
  for (let x = -34; x < 34; x += between(random, 0.7, 2.2)) {
    const z = BRINK_Z + between(random, 0.1, 1.6);
    const size = between(random, 0.7, 1.2);
    if (Math.abs(x) > 9.5) {
      const height = size * Math.min(4.4, Math.abs(x) * 0.36 - 1.4);
      parts.push(pine(height, '#24305a', '#1a1a36').translate(x, 0, z));
    } else if (random() < 0.5) {
      const rock = new DodecahedronGeometry(size * 0.35).rotateY(x).scale(1.5, 0.8, 1);
      parts.push(paint(rock.translate(x, 0.05, z), '#343666'));
    }
  }
  return merge(...parts);
}

/** The carriages, and the frames of the walls. */
export function furniture(): BufferGeometry {
  return merge(
    ...WALL_XS.flatMap((wallX, line) => [
      carriage().translate(CANNON.x, 0, lineZ(line)),
      wallFrame().translate(wallX, 0, lineZ(line)),
    ]),
  );
}

function carriage(): BufferGeometry {
  const wheels = [-0.5, 0.5].flatMap((z) => [
    paint(faceted(wheel(0.5, 0.14, 14)).translate(0.1, 0.5, z), '#3b3f66'),
    paint(wheel(0.36, 0.17, 14).translate(0.1, 0.5, z), '#c99a72'),
    paint(wheel(0.11, 0.26, 8).translate(0.1, 0.5, z), '#3b3f66'),
  ]);
  const trail = bevelled(1.6, 0.3, 0.6, 0.05).rotateZ(0.36).translate(-0.55, 0.42, 0);
  return merge(...wheels, paint(trail, '#a87858'));
}

/** Points along +x from its swivel. */
export function barrel(): BufferGeometry {
  const tube = (front: number, back: number, from: number, to: number): BufferGeometry =>
    new CylinderGeometry(front, back, to - from, 14)
      .translate(0, (from + to) / 2, 0)
      .rotateZ(-Math.PI / 2);
  return merge(
    paint(new SphereGeometry(0.38, 14, 8).translate(-0.15, 0, 0), '#d5d9ee'),
    paint(tube(0.27, 0.38, -0.15, BARREL_LENGTH), '#d5d9ee'),
    tinted(tube(0.33, 0.33, BARREL_LENGTH - 0.2, BARREL_LENGTH + 0.02)),
    tinted(tube(0.37, 0.385, 0.2, 0.36)),
  );
}

function wallFrame(): BufferGeometry {
  const bar = WALL_THICKNESS;
  const uprights = [-1, 1].flatMap((side) => [
    paint(post(bar, WALL_HEIGHT, bar).translate(0, 0, (side * WALL_WIDTH) / 2), '#c3c9e8'),
    paint(bevelled(0.8, 0.16, 0.24, 0.04).translate(0, 0.08, (side * WALL_WIDTH) / 2), '#6a70a4'),
  ]);
  const lintel = post(bar, bar, WALL_WIDTH + bar).translate(0, WALL_HEIGHT, 0);
  return merge(...uprights, paint(lintel, '#c3c9e8'));
}

/** A pane of glass, standing on the origin. */
export function pane(): BufferGeometry {
  return tinted(
    floor(WALL_HEIGHT, WALL_WIDTH)
      .rotateZ(Math.PI / 2)
      .translate(0, WALL_HEIGHT / 2, 0),
  );
}

/** The lines on the ground and the targets on the glass. */
export function markings(): BufferGeometry {
  const parts = WALL_XS.flatMap((wallX, line) => {
    const length = wallX - CANNON.x + 2;
    const strip = floor(length, WALL_WIDTH).translate(wallX - length / 2, 0.01, lineZ(line));
    const ticks = Array.from({ length: Math.floor(length / 2) - 1 }, (_, index) =>
      floor(0.07, WALL_WIDTH).translate(wallX - 2 * (index + 1), 0.02, lineZ(line)),
    );
    const rings = [
      [0, 0.2],
      [0.42, 0.58],
      [0.8, 0.96],
    ].map(([inner, outer]) =>
      new RingGeometry(inner, outer, 28)
        .rotateY(-Math.PI / 2)
        .translate(wallX - 0.02, TARGET_Y, lineZ(line)),
    );
    return [
      paint(strip, '#9aa4ff', 0.09),
      ...ticks.map((tick) => paint(tick, '#b9c0ff', 0.16)),
      ...rings.map((ring) => paint(ring, '#fff1dc', 0.85)),
    ];
  });
  return merge(...parts);
}

export const GLASS = rgb('#9fc4ff');
