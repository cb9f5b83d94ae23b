import {
  type BufferGeometry,
  CircleGeometry,
  Group,
  LatheGeometry,
  RingGeometry,
  Scene,
  Vector2,
} from 'three';
import { between, createRandom } from '../../../scenes/random.ts';
import { CANNON, WALL_HEIGHT, WALL_THICKNESS, WALL_XS } from '../../../scenes/range/shot.ts';
import { Discs, SHADOW } from '../kit/discs.ts';
import { BRINK_Z, boulder, litter, plateau } from '../kit/ground.ts';
import { type Landscape, landscape } from '../kit/landscape.ts';
import { BLACK, merge, paint, paintedMesh } from '../kit/paint.ts';
import { bevelled, floor, pine, post, wheel } from '../kit/shapes.ts';
import { fixture, type Light, Solids, tinted } from '../kit/solids.ts';

export const LIGHT: Light = {
  direction: [-0.6, 0.65, 0.45],
  sun: '#8a7060',
  sky: '#a4a4cc',
  ground: '#54507c',
};

const DUSK: Landscape = {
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

const BRINK_PLACES = 50;
const LINE_SPACING = 2.9;
const WALL_WIDTH = 2.3;
export const BARREL_LENGTH = 1.25;
const TARGET_Y = 2.25;
/** The range is turned away from the camera, so that the faces of the walls show. */
export const TURN = 0.42;

export function lineZ(line: number): number {
  return (line - (WALL_XS.length - 1) / 2) * LINE_SPACING;
}

export function backdrop(): Scene {
  const frame = wallFrame();
  const frames = WALL_XS.map((x, line) => frame.clone().translate(x, 0, lineZ(line)));
  const shadows = new Discs(SHADOW, 2 * WALL_XS.length);
  WALL_XS.forEach((x, line) => {
    shadows.put(CANNON.x - 0.1, 0.03, lineZ(line), 1.6, BLACK, 0.55);
    shadows.put(x, 0.03, lineZ(line), 1.5, BLACK, 0.3);
  });
  const field = new Group().add(
    fixture(merge(...frames), LIGHT),
    paintedMesh(markings(), true),
    shadows,
  );
  return new Scene().add(
    wilderness(),
    paintedMesh(plateau('#383e72', '#272b57', '#14172f')),
    landscape(DUSK),
    field.rotateY(TURN),
  );
}

/** The trees along the brink stop short of the middle, so that shots stay clear of them. */
function wilderness(): Group {
  const random = createRandom(11);
  const isFree = (x: number, z: number): boolean =>
    Math.abs(x * Math.sin(TURN) + z * Math.cos(TURN)) > 4.8;
  const pines = new Solids(pine(1, '#24305a', '#1a1a36'), LIGHT, BRINK_PLACES);
  const boulders = new Solids(boulder(1, '#343666', random), LIGHT, BRINK_PLACES);
  for (let place = 0; place < BRINK_PLACES; place++) {
    const x = (place - BRINK_PLACES / 2 + random()) * 1.35;
    const size = between(random, 0.7, 1.2);
    const isTree = Math.abs(x) > 9.5;
    const things = isTree ? pines : boulders;
    things.size.setScalar(size * (isTree ? Math.min(4.4, Math.abs(x) * 0.36 - 1.4) : size * 0.28));
    things.put(x, 0, BRINK_Z + between(random, 0.1, 1.6));
  }
  return litter({ stone: '#3f4278', grass: '#3d4f86' }, LIGHT, isFree, random).add(pines, boulders);
}

export function carriage(): BufferGeometry {
  const wheels = [-0.5, 0.5].map((z) =>
    paint(wheel(0.5, 0.14, 16).translate(0.1, 0.5, z), '#3b3f66'),
  );
  const trail = post(1.6, 0.3, 0.6).rotateZ(0.36).translate(-0.5, 0.28, 0);
  return merge(
    ...wheels,
    paint(new CircleGeometry(0.39, 16).translate(0.1, 0.5, 0.58), '#c99a72'),
    paint(new CircleGeometry(0.12, 8).translate(0.1, 0.5, 0.6), '#3b3f66'),
    paint(trail, '#96684f'),
  );
}

/** Points along +x from its swivel. */
export function barrel(): BufferGeometry {
  /** Each point is a radius and how far along the barrel it lies. */
  const turned = (...profile: [number, number][]): BufferGeometry =>
    new LatheGeometry(
      profile.map((point) => new Vector2(...point)),
      10,
    ).rotateZ(-Math.PI / 2);
  const muzzle = BARREL_LENGTH;
  return merge(
    paint(turned([0, -0.52], [0.26, -0.42], [0.37, -0.15], [0.26, muzzle]), '#aeb4d6'),
    tinted(turned([0.27, muzzle - 0.24], [0.34, muzzle - 0.16], [0.33, muzzle], [0, muzzle])),
    tinted(turned([0.37, 0.2], [0.36, 0.36])),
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
  return floor(WALL_HEIGHT, WALL_WIDTH)
    .rotateZ(Math.PI / 2)
    .translate(0, WALL_HEIGHT / 2, 0);
}

/** The lines on the ground and the targets on the glass. */
function markings(): BufferGeometry {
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
      paint(pane().translate(wallX, 0, lineZ(line)), '#8fa8f0', 0.24),
      ...rings.map((ring) => paint(ring, '#fff1dc', 0.85)),
    ];
  });
  return merge(...parts);
}
