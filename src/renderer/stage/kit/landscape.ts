import { type BufferGeometry, Group, PlaneGeometry } from 'three';
import { between, createRandom, type Random } from '../../../scenes/random.ts';
import { Discs } from './discs.ts';
import { gradient, merge, paint, paintedMesh, rgb, WHITE } from './paint.ts';

/** A line of mountains. Its foot fades into the haze. */
export interface Ridge {
  z: number;
  /** The height of the valleys and of the highest peaks, and the distance from peak to peak. */
  low: number;
  high: number;
  spacing: number;
  color: string;
  haze: string;
}

export interface Landscape {
  seed: number;
  /** Heights on the sky, from the bottom up, each with its colour. */
  sky: [number, string][];
  sun: { x: number; y: number; radius: number; color: string; halo: string };
  /** Stars shine above this height. */
  starsY: number;
  /** Nearest first, so that the depth test spares the pixels behind. */
  ridges: Ridge[];
}

const SKY_Z = -200;
/** Enough for a lane five times as wide as it is high. */
const SKY_HALF_WIDTH = 420;
const STARS = 220;

/** Mountains, sky, sun and stars, for a camera that looks along -z. */
export function landscape(design: Landscape): Group {
  const random = createRandom(design.seed);
  const ridges = design.ridges.map((each) => ridge(each, random));
  const { x, y, radius, color } = design.sun;
  const lights = new Discs({}, STARS + 1).put(x, y, SKY_Z + 2, radius, rgb(color));
  for (let star = 0; star < STARS; star++) {
    const height = random();
    const across = between(random, -0.5, 0.5) * SKY_HALF_WIDTH;
    const opacity = Math.min(1, 0.2 + 3 * height) * between(random, 0.3, 0.9);
    const size = between(random, 0.22, 0.42);
    lights.put(across, design.starsY + 90 * height, SKY_Z + 1, size, WHITE, opacity);
  }
  return new Group().add(paintedMesh(merge(...ridges, sky(design))), lights);
}

function sky({ sky: stops, sun }: Landscape): BufferGeometry {
  const colorAt = gradient(...stops);
  const bottom = stops[0]?.[0] ?? 0;
  const top = stops.at(-1)?.[0] ?? 0;
  const rows = 14;
  const plane = new PlaneGeometry(2, 2, 24, rows + 2);
  const positions = plane.getAttribute('position');
  for (let i = 0; i < positions.count; i++) {
    const [across, up] = [positions.getX(i), positions.getY(i)];
    // Columns crowd round the sun's halo, and the outer rows reach far beyond any view.
    const y =
      Math.abs(up) === 1 ? up * 600 : (bottom + top + up * (1 + 2 / rows) * (top - bottom)) / 2;
    positions.setXYZ(i, sun.x + across * (0.3 + 0.7 * across ** 4) * SKY_HALF_WIDTH, y, SKY_Z);
  }
  const halo = rgb(sun.halo);
  return paint(plane, (x, y) => {
    const distance = Math.hypot((x - sun.x) / 1.6, y - sun.y) / (sun.radius * 3.2);
    return colorAt(y).lerp(halo, 0.75 * Math.exp(-(distance ** 1.5)));
  });
}

function ridge({ z, low, high, spacing, color, haze }: Ridge, random: Random): BufferGeometry {
  const halfWidth = 60 - z * 1.7;
  const columns = 4 * Math.ceil(halfWidth / spacing / 2) * 2;
  const peaks = Array.from({ length: columns / 2 + 2 }, (_, index) =>
    index % 2 ? between(random, 0.5, 1) : between(random, 0, 0.35),
  );
  const foot = low - (high - low) * 0.9;
  const plane = new PlaneGeometry(2 * halfWidth, 2, columns, 2);
  const positions = plane.getAttribute('position');
  for (let column = 0; column <= columns; column++) {
    const share = ((peaks[Math.floor(column / 2)] ?? 0) + (peaks[Math.ceil(column / 2)] ?? 0)) / 2;
    const x = positions.getX(column) + between(random, -0.09, 0.09) * spacing;
    const crest = low + (high - low) * (share + between(random, -0.12, 0.12));
    [crest, foot, foot - 200].forEach((y, row) => {
      positions.setXYZ(row * (columns + 1) + column, x, y, z);
    });
  }
  const colorAt = gradient([foot, haze], [high, color]);
  return paint(plane, (_, y) => colorAt(y));
}
