import { type Blend, extrapolate, interpolate } from '../../loop/blend.ts';
import type { Mover } from '../../scenes/mover.ts';
import type { Snapshot } from '../../scenes/scene.ts';

/** What one lane shows in one frame. */
export interface LanePicture<S extends Snapshot = Snapshot> {
  previous: S;
  current: S;
  alpha: number;
  blend: Blend;
  /** A reference state, drawn translucent. */
  ghost?: S;
}

/** The value to draw, given what it was at the last two ticks and its rate of change now. */
export function blended(
  picture: LanePicture,
  previous: number,
  current: number,
  perS: number,
): number {
  const { blend, alpha } = picture;
  if (blend === 'interpolate') return interpolate(previous, current, alpha);
  if (blend === 'none') return current;
  return extrapolate(current, perS * (picture.current.timeS - picture.previous.timeS), alpha);
}

/** The game time that the picture shows. */
export function shownTimeS(picture: LanePicture): number {
  return blended(picture, picture.previous.timeS, picture.current.timeS, 1);
}

/** Writes where to draw a mover into `out`. One that was just placed is never drawn on its way. */
export function blendMover(
  out: { x: number; y: number },
  picture: LanePicture,
  previous: Mover | undefined,
  current: Mover,
): void {
  const from = previous?.placings === current.placings ? previous : current;
  out.x = blended(picture, from.x, current.x, current.vx);
  out.y = blended(picture, from.y, current.y, current.vy);
}

/** Falls from 1 to 0 over `lengthS`, and is 0 outside it. */
export function fading(ageS: number, lengthS: number): number {
  return ageS < 0 ? 0 : Math.max(0, 1 - ageS / lengthS);
}
