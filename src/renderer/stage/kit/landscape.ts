import { type BufferGeometry, Group, PlaneGeometry, Vector2, Vector3 } from 'three';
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
const STARS = 160;
/** In radians. */
const FRINGE_ANGLE = 0.0016;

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
  const solid = merge(...ridges.map(({ slope }) => slope), sky(design));
  const fringes = merge(...ridges.map(({ fringe }) => fringe));
  return new Group().add(paintedMesh(solid), lights, paintedMesh(fringes, true));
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

/** The fringe fades out over a pixel or two above the crest, which hides its jagged edge. */
function ridge(design: Ridge, random: Random): { slope: BufferGeometry; fringe: BufferGeometry } {
  const { z, low, high, color, haze } = design;
  const crest = skyline(design, random);
  const foot = low - (high - low) * 0.9;
  const colorAt = gradient([foot, haze], [high, color]);
  const band = (...rows: ((crestY: number) => number)[]): BufferGeometry => {
    const plane = new PlaneGeometry(1, 1, crest.length - 1, rows.length - 1);
    plane.setFromPoints(rows.flatMap((row) => crest.map(({ x, y }) => new Vector3(x, row(y), z))));
    return plane;
  };
  const slope = paint(
    band(
      (y) => y,
      () => foot,
      () => foot - 200,
    ),
    (_, y) => colorAt(y),
  );
  const fringe = paint(
    band(
      (y) => y + (20 - z) * FRINGE_ANGLE,
      (y) => y,
    ),
    (_, y) => colorAt(y),
  );
  for (let i = 0; i < crest.length; i++) fringe.getAttribute('color').setW(i, 0);
  return { slope, fringe };
}

/** Peaks and valleys in turn, with a kink half-way up each side. */
function skyline({ z, low, high, spacing }: Ridge, random: Random): Vector2[] {
  const halfWidth = 60 - z * 1.7;
  const points: Vector2[] = [];
  let last = 0;
  for (let x = -halfWidth, isPeak = true; x < halfWidth; x += spacing / 2, isPeak = !isPeak) {
    const share = isPeak ? between(random, 0.5, 1) : between(random, 0, 0.35);
    const kink = (last + share) / 2 + between(random, -0.12, 0.12);
    points.push(
      new Vector2(x + between(random, -0.33, -0.17) * spacing, low + (high - low) * kink),
      new Vector2(x + between(random, -0.08, 0.08) * spacing, low + (high - low) * share),
    );
    last = share;
  }
  return points;
}
