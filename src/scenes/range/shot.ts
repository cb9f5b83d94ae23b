import type { Mover } from '../mover.ts';

/** Twice the Earth's, for high arcs over a short field. */
export const GRAVITY = 20;
export const SHOT_RADIUS = 0.2;
export const SHOT_LIFE_S = 2.4;
export const WALL_THICKNESS = 0.1;
/** No shot is aimed higher, and a step can only drop it lower, so none goes over the top. */
export const WALL_HEIGHT = 3.8;
/** The point about which each cannon swivels, and from which its shots start. */
export const CANNON = { x: -7.5, y: 0.9 } as const;
/** Where the wall of each firing line stands. */
export const WALL_XS: readonly number[] = [4, 5.4, 6.8];

/** A shot touches a wall from this far in front of the wall's middle. */
const REACH = SHOT_RADIUS + WALL_THICKNESS / 2;
/** Shares of its speed that a shot keeps. */
const WALL_BOUNCE = 0.24;
const GROUND_BOUNCE = 0.5;

export interface Shot extends Mover {
  /** Which cannon fired it. */
  line: number;
  wallX: number;
  firedS: number;
  launchVx: number;
  launchVy: number;
  fate: 'unfired' | 'flying' | 'stopped' | 'tunnelled';
  /** When and how high it met its wall. */
  metS: number;
  metY: number;
  /** When it last changed course. */
  bouncedS: number;
}

export function createShot(): Shot {
  return {
    x: 0,
    y: 0,
    vx: 0,
    vy: 0,
    placings: 0,
    line: 0,
    wallX: 0,
    firedS: 0,
    launchVx: 0,
    launchVy: 0,
    fate: 'unfired',
    metS: 0,
    metY: 0,
    bouncedS: 0,
  };
}

/**
 * Moves a shot as most games do: one Euler step, then a test of where it ended up. Returns whether
 * the step carried it through its wall.
 */
export function moveShot(shot: Shot, dtS: number, nowS: number): boolean {
  shot.vy -= GRAVITY * dtS;
  shot.x += shot.vx * dtS;
  shot.y += shot.vy * dtS;
  if (shot.y < SHOT_RADIUS) {
    shot.y = SHOT_RADIUS;
    shot.vy *= -GROUND_BOUNCE;
    shot.bouncedS = nowS;
  }
  if (shot.fate !== 'flying' || shot.x < shot.wallX - REACH) return false;

  shot.metS = nowS;
  shot.metY = shot.y;
  // An overlap is resolved towards the nearer face, and past the middle that is the far one.
  if (shot.x > shot.wallX) {
    shot.fate = 'tunnelled';
    return true;
  }
  shot.fate = 'stopped';
  shot.x = shot.wallX - REACH;
  shot.vx *= -WALL_BOUNCE;
  shot.bouncedS = nowS;
  return false;
}

/** Where a shot truly is, `ageS` after it was fired, until it first reaches the ground. */
export function exactX(shot: Shot, ageS: number): number {
  const faceX = shot.wallX - REACH;
  const freeX = CANNON.x + shot.launchVx * ageS;
  return freeX <= faceX ? freeX : faceX - (freeX - faceX) * WALL_BOUNCE;
}

export function exactY(shot: Shot, ageS: number): number {
  return CANNON.y + (shot.launchVy - (GRAVITY * ageS) / 2) * ageS;
}
