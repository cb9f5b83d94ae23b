import { mix } from './hash.ts';

/** Something that moves in a plane, in metres and metres a second. */
export interface Mover {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** Goes up at each spawn or teleport, so that the way between is never drawn. */
  placings: number;
}

export function createMover(): Mover {
  return { x: 0, y: 0, vx: 0, vy: 0, placings: 0 };
}

/** Puts a mover down at rest somewhere new. */
export function place(mover: Mover, x: number, y: number): void {
  mover.x = x;
  mover.y = y;
  mover.vx = 0;
  mover.vy = 0;
  mover.placings++;
}

export function mixMover(hash: number, mover: Mover): number {
  return mix(mix(mix(mix(hash, mover.x), mover.y), mover.vx), mover.vy);
}

/** Overwrites each of `targets` with its counterpart, so that a snapshot can be reused. */
export function copyEach<T extends object>(targets: readonly T[], sources: readonly T[]): void {
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i];
    if (target) Object.assign(target, sources[i]);
  }
}
