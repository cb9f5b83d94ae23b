export const BOX_SIZE = 0.8;
export const BALL_RADIUS = 0.75;
/** The wrecking ball hangs from here. */
export const PIVOT = { x: -1.6, y: 7.6, z: 0 } as const;
export const CHAIN_LENGTH = 6;

/** Each round builds the stack, lets go of the ball, and leaves time for the boxes to settle. */
export const ROUND_S = 6.5;
export const RELEASE_S = 0.6;

export const STACK_X = 1.2;
const STOREYS = 6;
const PITCH = BOX_SIZE * 1.06;

/** A stepped wall, two boxes thick, from the bottom up. */
export const BOXES: readonly { x: number; y: number; z: number; storey: number }[] = Array.from(
  { length: STOREYS },
  (_, storey) =>
    Array.from({ length: 2 * (STOREYS - storey) }, (_, index) => ({
      x: STACK_X + (Math.floor(index / 2) - (STOREYS - storey - 1) / 2) * PITCH,
      y: (storey + 0.5) * BOX_SIZE,
      z: ((index % 2) - 0.5) * PITCH,
      storey,
    })),
).flat();
