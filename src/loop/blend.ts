export const BLENDS = ['interpolate', 'extrapolate', 'none'] as const;

/** How a frame that falls between two ticks is drawn. */
export type Blend = (typeof BLENDS)[number];

/** A point between the last two ticks: one step late, and never anywhere the object was not. */
export function interpolate(previous: number, current: number, alpha: number): number {
  return previous + (current - previous) * alpha;
}

/** Like `interpolate`, for radians, turning the short way round. */
export function interpolateAngle(previous: number, current: number, alpha: number): number {
  const turn = current - previous;
  return previous + Math.atan2(Math.sin(turn), Math.cos(turn)) * alpha;
}

/** A guess ahead of the last tick: no delay, but it overshoots at a bounce. */
export function extrapolate(position: number, velocityPerStep: number, alpha: number): number {
  return position + velocityPerStep * alpha;
}

/** A number that remembers its previous tick, so that it can be drawn between ticks. */
export class Blended {
  previous: number;
  current: number;

  constructor(value: number = 0) {
    this.previous = value;
    this.current = value;
  }

  /** Call once in every tick, even when the value stays the same. */
  set(value: number): void {
    this.previous = this.current;
    this.current = value;
  }

  /** For a spawn or a teleport: the way between is never drawn. */
  snap(value: number): void {
    this.previous = value;
    this.current = value;
  }

  /** The value to draw. */
  at(alpha: number, blend: Blend = 'interpolate'): number {
    if (blend === 'interpolate') return interpolate(this.previous, this.current, alpha);
    if (blend === 'none') return this.current;
    return extrapolate(this.current, this.current - this.previous, alpha);
  }
}
