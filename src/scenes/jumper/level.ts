import { cosine, sine } from '../maths.ts';
import type { Mover } from '../mover.ts';

/** A platform that can be jumped through from below. `x` and `y` are the middle of its top. */
export interface Platform {
  x: number;
  y: number;
  width: number;
  /** How far it travels each way, and how long a round trip takes. */
  swing?: { x: number; y: number; periodS: number };
}

/** In the order in which they are crossed. */
export const PLATFORMS: readonly Platform[] = [
  { x: 0, y: 0, width: 7 },
  { x: 7.5, y: 1, width: 3.6 },
  { x: 14, y: 1.2, width: 2.6, swing: { x: 1.6, y: 0, periodS: 3.6 } },
  { x: 21.5, y: 0.4, width: 5 },
  { x: 27.5, y: 2, width: 2.6, swing: { x: 0, y: 1.6, periodS: 3.8 } },
  { x: 33, y: 4.4, width: 4.2 },
  { x: 38.8, y: 3, width: 2.8 },
  { x: 45.6, y: 2, width: 2.6, swing: { x: 2, y: 0, periodS: 4.2 } },
  { x: 52.4, y: 2.6, width: 3.4 },
  { x: 60, y: 1, width: 7 },
];

/** One above each platform but the first and the last, and one over each gap. */
export const COINS: readonly { x: number; y: number }[] = PLATFORMS.flatMap((platform, index) => {
  const before = PLATFORMS[index - 1];
  if (!before) return [];
  const gapX = (before.x + before.width / 2 + platform.x - platform.width / 2) / 2;
  const overGap = { x: gapX, y: Math.max(before.y, platform.y) + 2.2 };
  const above = { x: platform.x, y: platform.y + 0.9 };
  return index < PLATFORMS.length - 1 ? [overGap, above] : [overGap];
});

/** Walking into the exit comes out at the entrance. */
export const ENTRANCE = { x: -1.5, y: 0 } as const;
export const EXIT = { x: 61.5, y: 1 } as const;
/** Anything lower has fallen off. */
export const FALL_Y = -7;

export function movePlatform(mover: Mover, platform: Platform, timeS: number): void {
  const { x = 0, y = 0, periodS = 1 } = platform.swing ?? {};
  const offset = sine(timeS / periodS);
  const rate = (cosine(timeS / periodS) * 2 * Math.PI) / periodS;
  mover.x = platform.x + x * offset;
  mover.y = platform.y + y * offset;
  mover.vx = x * rate;
  mover.vy = y * rate;
}
