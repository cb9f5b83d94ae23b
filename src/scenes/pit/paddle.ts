import { clamp } from '../../common/clamp.ts';
import { cosine, sine } from '../maths.ts';
import type { Balls } from './balls.ts';

/** A bar that turns about its middle, which lies on the pit's long axis. */
export interface Paddle {
  x: number;
  startTurns: number;
  turnsPerS: number;
}

export const PADDLES: readonly Paddle[] = [
  { x: -4.1, startTurns: 0, turnsPerS: 0.2 },
  { x: 4.1, startTurns: 0.25, turnsPerS: -0.2 },
];
export const PADDLE_HALF_LENGTH = 3;
export const PADDLE_RADIUS = 0.22;
const BOUNCE = 0.5;

export function paddleTurns(paddle: Paddle, timeS: number): number {
  return paddle.startTurns + paddle.turnsPerS * timeS;
}

/** Knocks balls out of a paddle's way. Returns how many it jumped over in the step just taken. */
export function sweep(paddle: Paddle, balls: Balls, timeS: number, dtS: number): number {
  const { x, y, vx, vy } = balls;
  const alongX = cosine(paddleTurns(paddle, timeS));
  const alongY = sine(paddleTurns(paddle, timeS));
  const spin = paddle.turnsPerS * 2 * Math.PI;
  const reach = PADDLE_RADIUS + balls.radius;
  let missed = 0;

  for (let i = 0; i < x.length; i++) {
    const fromHubX = (x[i] as number) - paddle.x;
    const fromHubY = y[i] as number;
    const along = fromHubX * alongX + fromHubY * alongY;
    if (Math.abs(along) > PADDLE_HALF_LENGTH + reach) continue;

    const nearest = clamp(along, -PADDLE_HALF_LENGTH, PADDLE_HALF_LENGTH);
    const relativeVx = (vx[i] as number) + spin * nearest * alongY;
    const relativeVy = (vy[i] as number) - spin * nearest * alongX;
    const across = fromHubY * alongX - fromHubX * alongY;
    const acrossBefore = across - (relativeVy * alongX - relativeVx * alongY) * dtS;
    if (along === nearest && across * acrossBefore < 0 && Math.abs(acrossBefore) > reach) missed++;
    if (Math.abs(across) >= reach) continue;

    const dx = fromHubX - nearest * alongX;
    const dy = fromHubY - nearest * alongY;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance >= reach || distance === 0) continue;
    const push = (reach - distance) / distance;
    const kick = (Math.min(0, relativeVx * dx + relativeVy * dy) * (1 + BOUNCE)) / distance;
    x[i] = (x[i] as number) + dx * push;
    y[i] = (y[i] as number) + dy * push;
    vx[i] = (vx[i] as number) - (dx / distance) * kick;
    vy[i] = (vy[i] as number) - (dy / distance) * kick;
  }
  return missed;
}
