import { clamp } from '../../common/clamp.ts';
import { type Balls, HALF_DEPTH, HALF_WIDTH } from './balls.ts';

/** The share of their closing speed with which two balls part. */
const BOUNCE = 0.82;
const NONE = -1;

/** Finds touching balls in linear time: cells are a ball wide, so only neighbours can touch. */
export class Grid {
  private readonly balls: Balls;
  private readonly columns: number;
  private readonly rows: number;
  /** Each cell is a linked list: its first ball, and for each ball the next. */
  private readonly first: Int32Array;
  private readonly next: Int32Array;

  constructor(balls: Balls) {
    this.balls = balls;
    // An empty border saves testing for the edges.
    this.columns = Math.ceil(HALF_WIDTH / balls.radius) + 2;
    this.rows = Math.ceil(HALF_DEPTH / balls.radius) + 2;
    this.first = new Int32Array(this.columns * this.rows);
    this.next = new Int32Array(balls.x.length);
  }

  /** Each ball meets those filed before it and is then filed itself, so a pair is met once. */
  collideAll(): void {
    const { balls, columns, first, next } = this;
    first.fill(NONE);
    for (let ball = 0; ball < next.length; ball++) {
      const cell = this.cellOf(ball);
      for (let middle = cell - columns; middle <= cell + columns; middle += columns) {
        for (let near = middle - 1; near <= middle + 1; near++) {
          for (let other = first[near] as number; other !== NONE; other = next[other] as number) {
            collide(balls, ball, other);
          }
        }
      }
      next[ball] = first[cell] as number;
      first[cell] = ball;
    }
  }

  private cellOf(ball: number): number {
    const { x, y, radius } = this.balls;
    const column = Math.floor(((x[ball] as number) + HALF_WIDTH) / (2 * radius)) + 1;
    const row = Math.floor(((y[ball] as number) + HALF_DEPTH) / (2 * radius)) + 1;
    return clamp(row, 1, this.rows - 2) * this.columns + clamp(column, 1, this.columns - 2);
  }
}

function collide({ radius, x, y, vx, vy }: Balls, a: number, b: number): void {
  const dx = (x[b] as number) - (x[a] as number);
  const dy = (y[b] as number) - (y[a] as number);
  const distanceSquared = dx * dx + dy * dy;
  if (distanceSquared >= 4 * radius * radius) return;

  const distance = Math.sqrt(distanceSquared);
  const normalX = distance > 0 ? dx / distance : 1;
  const normalY = distance > 0 ? dy / distance : 0;
  const push = radius - distance / 2;
  part(x, a, b, normalX * push);
  part(y, a, b, normalY * push);

  const closing =
    ((vx[a] as number) - (vx[b] as number)) * normalX +
    ((vy[a] as number) - (vy[b] as number)) * normalY;
  if (closing <= 0) return;
  const impulse = (closing * (1 + BOUNCE)) / 2;
  part(vx, a, b, normalX * impulse);
  part(vy, a, b, normalY * impulse);
}

/** Equal and opposite. */
function part(values: Float32Array, a: number, b: number, amount: number): void {
  values[a] = (values[a] as number) - amount;
  values[b] = (values[b] as number) + amount;
}
