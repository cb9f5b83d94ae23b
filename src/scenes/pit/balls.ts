/** Half the pit's inside measurements, in metres. */
export const HALF_WIDTH = 9;
export const HALF_DEPTH = 5;
/** The share of the floor that the balls cover: crowded, but free to flow. */
const COVER = 0.42;
/** A few balls stay small enough to pass between the paddles and the walls. */
const LARGEST_RADIUS = 0.4;

/** One array for each quantity, so that 10,000 balls are quick to step, hash and copy. */
export interface Balls {
  radius: number;
  x: Float32Array;
  y: Float32Array;
  vx: Float32Array;
  vy: Float32Array;
}

export function createBalls(count: number): Balls {
  const areaEach = (4 * HALF_WIDTH * HALF_DEPTH * COVER) / count;
  return {
    radius: Math.min(LARGEST_RADIUS, Math.sqrt(areaEach / Math.PI)),
    x: new Float32Array(count),
    y: new Float32Array(count),
    vx: new Float32Array(count),
    vy: new Float32Array(count),
  };
}

/** The floor dips towards the middle, which feeds the paddles. Per second squared. */
const SLOPE = { x: 0.09, y: 0.3 } as const;
/** Per second. */
const DRAG = 0.35;
/** Keeps a long step from flinging balls ever faster. */
const TOP_SPEED = 12;

export function roll({ radius, x, y, vx, vy }: Balls, dtS: number): void {
  rollAlong(x, vx, HALF_WIDTH - radius, SLOPE.x, dtS);
  rollAlong(y, vy, HALF_DEPTH - radius, SLOPE.y, dtS);
}

function rollAlong(
  positions: Float32Array,
  speeds: Float32Array,
  limit: number,
  slope: number,
  dtS: number,
): void {
  const kept = 1 / (1 + DRAG * dtS);
  for (let i = 0; i < positions.length; i++) {
    let position = positions[i] as number;
    let speed = ((speeds[i] as number) - position * slope * dtS) * kept;
    if (Math.abs(speed) > TOP_SPEED) speed = Math.sign(speed) * TOP_SPEED;
    position += speed * dtS;
    // Mirrored, not clamped: a long step would pile every ball into one cell of the grid.
    while (Math.abs(position) > limit) {
      const side = Math.sign(position);
      position = 2 * side * limit - position;
      speed = -side * Math.abs(speed);
    }
    positions[i] = position;
    speeds[i] = speed;
  }
}
