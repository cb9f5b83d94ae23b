import {
  type BufferGeometry,
  CircleGeometry,
  ConeGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { ENTRANCE, EXIT, PLATFORMS, type Platform } from '../../../scenes/jumper/level.ts';
import { between, createRandom, type Random } from '../../../scenes/random.ts';
import { boulder, tuft } from '../kit/ground.ts';
import type { Landscape } from '../kit/landscape.ts';
import { gradient, merge, paint } from '../kit/paint.ts';
import { bevelled, pine, wheel } from '../kit/shapes.ts';
import { faceted, fixture, type Light, type Solids, tinted } from '../kit/solids.ts';

export const LIGHT: Light = {
  direction: [0.5, 0.7, 0.55],
  sun: '#77705c',
  sky: '#a2b4c8',
  ground: '#4e6488',
};

/** The hero and the coins are lit more brightly, to stand out from the night. */
export const SPOTLIGHT: Light = { ...LIGHT, sun: '#686058', sky: '#f0ece4', ground: '#b0a4a0' };

export const MOONRISE: Landscape = {
  seed: 9,
  sky: [
    [-30, '#8fdcc8'],
    [-14, '#3f9fb0'],
    [4, '#1f5484'],
    [34, '#0d1a3c'],
  ],
  sun: { x: 66, y: 12, radius: 7, color: '#f2fbef', halo: '#4f9ab8' },
  starsY: -2,
  ridges: [
    { z: -30, low: -11.5, high: -7, spacing: 11, color: '#10294a', haze: '#17405f' },
    { z: -70, low: -15, high: -6, spacing: 22, color: '#1a4670', haze: '#2b7690' },
    { z: -130, low: -18, high: -3, spacing: 38, color: '#2b6c96', haze: '#5fb8b8' },
  ],
};

/** Platforms reach from just in front of the player's path to well behind it. */
const DEPTH = { front: 0.7, back: -1.9 } as const;
const TURF = 0.3;
export const PORTAL_RADIUS = 1.05;
/** Their centres. */
export const PORTALS = [ENTRANCE, EXIT].map(({ x, y }) => ({ x, y: y + PORTAL_RADIUS + 0.1 }));

/** Each apart from the others, so that those out of sight can be skipped. */
export function fixtures(): { x: number; mesh: Solids }[] {
  const random = createRandom(3);
  const islands = PLATFORMS.filter((platform) => !platform.swing).map((platform) => ({
    x: platform.x,
    mesh: fixture(island(platform, random), LIGHT),
  }));
  const portals = PORTALS.map(({ x, y }) => ({
    x,
    mesh: fixture(portal().translate(x, y, -0.6), LIGHT),
  }));
  return [...islands, ...portals];
}

function island({ x, y, width }: Platform, random: Random): BufferGeometry {
  const depth = DEPTH.front - DEPTH.back;
  const middleZ = (DEPTH.front + DEPTH.back) / 2;
  const turf = bevelled(width, TURF, depth, 0.09).translate(0, -TURF / 2, middleZ);
  const parts = [paint(turf, '#5fc48d'), crag(width, depth, random).translate(0, -TURF, middleZ)];
  for (let at = 0.6 - width / 2; at < width / 2 - 0.4; at += between(random, 0.8, 1.7)) {
    const z = DEPTH.back + between(random, 0.3, 0.6);

    const thing =
      random() < 0.65
        ? pine(between(random, 1.2, 2.5), '#226f6c', '#5c4a55')
        : boulder(between(random, 0.16, 0.3), '#9fb0c8', random);
    const hidesPortal = PORTALS.some((gate) => Math.abs(gate.x - x - at) < 1.5);
    if (!hidesPortal) parts.push(thing.translate(at, 0, z));
    parts.push(tuft(0.3, '#8fe3a0', random).translate(at + 0.3, 0, between(random, -1.2, -0.5)));
  }
  return merge(...parts).translate(x, y, 0);
}

/** The rock under an island: a rough hull that narrows to a point. */
function crag(width: number, depth: number, random: Random): BufferGeometry {
  const height = 1.1 + width * 0.32;
  const points = [new Vector3(between(random, -0.1, 0.1) * width, -height, 0)];
  for (const x of [-0.47, 0.47]) {
    for (const z of [-0.46, 0.46]) points.push(new Vector3(x * width, 0, z * depth));
  }
  for (const [down, girth] of [
    [0.25, 0.5],
    [0.6, 0.33],
  ] as const) {
    for (let angle = random(); angle < 2 * Math.PI; angle += between(random, 0.45, 0.8)) {
      const reach = girth * between(random, 0.85, 1);
      const y = -height * (down + between(random, -0.1, 0.1));
      points.push(new Vector3(Math.cos(angle) * reach * width, y, Math.sin(angle) * reach * depth));
    }
  }
  const colorAt = gradient([-height, '#4a5488'], [0, '#a3858f']);
  return paint(new ConvexGeometry(points), (_, y) => colorAt(y));
}

function portal(): BufferGeometry {
  const colorAt = gradient([0, '#7a4fe0'], [PORTAL_RADIUS, '#2a1466']);
  return merge(
    paint(faceted(new TorusGeometry(PORTAL_RADIUS, 0.15, 5, 14)), '#d9d2f5'),
    paint(new CircleGeometry(PORTAL_RADIUS, 14).translate(0, 0, -0.1), (x, y) =>
      colorAt(Math.hypot(x, y)),
    ),
  );
}

/** A moving platform one metre wide, to be stretched. */
export function raft(): BufferGeometry {
  const thruster = faceted(new ConeGeometry(0.2, 0.4, 6).rotateX(Math.PI).scale(1, 1, 2.6));
  return merge(
    paint(bevelled(1, 0.2, 1.6, 0.03).translate(0, -0.1, -0.1), '#e4ebf7'),
    tinted(bevelled(0.9, 0.14, 1.45, 0.02).translate(0, -0.27, -0.1)),
    paint(thruster.translate(0, -0.54, -0.1), '#66739c'),
  );
}

/** Stands on the origin and looks along +z. */
export function hero(): BufferGeometry {
  const eyes = [-0.15, 0.15].map((x) =>
    paint(new SphereGeometry(0.065, 8, 6).scale(1, 1.5, 0.5).translate(x, 0.66, 0.39), '#ffffff'),
  );
  return merge(
    tinted(bevelled(0.82, 0.8, 0.72, 0.13).translate(0, 0.58, 0)),
    paint(bevelled(0.6, 0.36, 0.16, 0.07).translate(0, 0.66, 0.31), '#141a33'),
    ...eyes,
    paint(bevelled(0.05, 0.24, 0.05, 0.01).translate(0, 1.08, 0), '#e4ebf7'),
    tinted(new SphereGeometry(0.09, 8, 6).translate(0, 1.24, 0)),
  );
}

export function boot(): BufferGeometry {
  return paint(bevelled(0.3, 0.18, 0.26, 0.05).translate(0, 0.09, 0), '#e4ebf7');
}

export function coin(): BufferGeometry {
  return merge(
    paint(faceted(wheel(0.27, 0.07, 10)), '#ffc53d'),
    paint(wheel(0.17, 0.1, 6), '#fff0a0'),
  );
}
