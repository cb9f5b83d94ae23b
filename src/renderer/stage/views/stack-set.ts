import { BoxGeometry, type BufferGeometry, Group, RingGeometry, Scene, TorusGeometry } from 'three';
import { between, createRandom } from '../../../scenes/random.ts';
import { BOX_SIZE, PIVOT, STACK_X } from '../../../scenes/stack/layout.ts';
import { Discs, SHADOW } from '../kit/discs.ts';
import { BRINK_Z, boulder, litter, plateau } from '../kit/ground.ts';
import { type Landscape, landscape } from '../kit/landscape.ts';
import { BLACK, merge, paint, paintedMesh } from '../kit/paint.ts';
import { bevelled, post, wheel } from '../kit/shapes.ts';
import { faceted, fixture, type Light, tinted } from '../kit/solids.ts';

export const LIGHT: Light = {
  direction: [0.6, 0.7, 0.4],
  sun: '#8c785c',
  sky: '#b4b4cc',
  ground: '#5c5070',
};

const DAWN: Landscape = {
  seed: 21,
  sky: [
    [-12, '#ffd08c'],
    [-2, '#e8946c'],
    [12, '#6f6088'],
    [28, '#2c3c68'],
    [60, '#141f40'],
  ],
  sun: { x: 62, y: -3, radius: 7, color: '#fff3cf', halo: '#ffcf8c' },
  starsY: 22,
  ridges: [
    { z: -45, low: -3.6, high: -1.2, spacing: 19, color: '#4a3048', haze: '#6b4054' },
    { z: -85, low: -6, high: 0, spacing: 30, color: '#744a62', haze: '#a8626a' },
    { z: -140, low: -7, high: 2, spacing: 52, color: '#a5687a', haze: '#e39a7c' },
  ],
};

const TOWER = { x: -5.2, z: -3.4, width: 0.8, bays: 9 } as const;
const STEEL = '#e0a63c';
export const LINK_LENGTH = 0.24;

/** The site is turned a little, so that two sides of each box show. */
export const TURN = -0.3;

export function backdrop(): Scene {
  const shadow = new Discs(SHADOW, 1).put(TOWER.x - 0.3, 0.03, TOWER.z, 2.2, BLACK, 0.5);
  const site = new Group().add(fixture(crane(), LIGHT), paintedMesh(markings(), true), shadow);
  return new Scene().add(
    desert(),
    paintedMesh(plateau('#664b64', '#483650', '#221a2f')),
    landscape(DAWN),
    site.rotateY(TURN),
  );
}

function desert(): Group {
  const random = createRandom(5);
  const rocks = Array.from({ length: 26 }, (_, index) => {
    const x = (index - 13) * 2.7 + between(random, -1, 1);
    const rock = boulder(between(random, 0.15, 0.3 + Math.abs(x) * 0.06), '#654a62', random);
    return rock.translate(x, 0.1, BRINK_Z + 1.5 * random());
  });
  const isFree = (x: number, z: number): boolean => Math.hypot(x - 2, z - 0.5) > 7.5;
  const strewn = litter({ stone: '#654a62', grass: '#8a6560' }, LIGHT, isFree, random);
  return strewn.add(fixture(merge(...rocks), LIGHT));
}

/** Rings round the stack, against which to judge where the boxes came to rest. */
function markings(): BufferGeometry {
  const ring = (inner: number, outer: number, opacity: number): BufferGeometry =>
    paint(new RingGeometry(inner, outer, 64).rotateX(-Math.PI / 2), '#ffd9b0', opacity);
  return merge(
    ring(0, 3.2, 0.07),
    ring(3.2, 3.28, 0.3),
    ring(4.8, 4.86, 0.16),
    ring(6.4, 6.46, 0.1),
  ).translate(STACK_X, 0.01, 0);
}

/** It has no collider, so it stands well behind the swing. */
function crane(): BufferGeometry {
  const reach = Math.hypot(PIVOT.x - TOWER.x, PIVOT.z - TOWER.z);
  const jibY = PIVOT.y + 0.45;
  const jib = girder(reach + 2.4, 0.5, 10)
    .rotateZ(-Math.PI / 2)
    .translate(-2.1, jibY, 0);
  return merge(
    girder(jibY + 0.25, TOWER.width, TOWER.bays),
    jib,
    paint(bevelled(1, 0.9, 0.8, 0.06).translate(-1.7, jibY - 0.3, 0), '#77708c'),
    paint(bevelled(1.9, 0.4, 1.9, 0.08).translate(0, 0.2, 0), '#77708c'),
    paint(faceted(wheel(0.24, 0.3, 10)).translate(reach, PIVOT.y + 0.05, 0), '#d8dcec'),
  )
    .rotateY(-Math.atan2(PIVOT.z - TOWER.z, PIVOT.x - TOWER.x))
    .translate(TOWER.x, 0, TOWER.z);
}

/** An upright lattice. */
function girder(length: number, width: number, bays: number): BufferGeometry {
  const bay = length / bays;
  const faces = [0, 1, 2, 3].flatMap((face) => {
    const braces = Array.from({ length: bays }, (_, index) =>
      new BoxGeometry(0.06, Math.hypot(bay, width), 0.06)
        .rotateZ(Math.atan2(width, bay) * (index % 2 ? 1 : -1))
        .translate(0, (index + 0.5) * bay, width / 2),
    );
    const leg = post(0.11, length, 0.11).translate(width / 2, 0, width / 2);
    return [leg, ...braces].map((bar) => paint(bar.rotateY((face * Math.PI) / 2), STEEL));
  });
  return merge(...faces);
}

export function box(): BufferGeometry {
  return tinted(bevelled(BOX_SIZE, BOX_SIZE, BOX_SIZE, 0.06));
}

/** One link of a chain that hangs along y. */
export function link(): BufferGeometry {
  return paint(
    new TorusGeometry(0.08, 0.032, 3, 6).rotateZ(Math.PI / 2).scale(1, 1.9, 1),
    '#c9cde0',
  );
}
