/** Players do not notice less, and where frames happen to fall accounts for nearly as much. */
export const SPEED_TOLERANCE = 0.05;

/** Whether a player would notice. A speed that could not be measured is not off. */
export function isOffSpeed(speed: number | null): boolean {
  return speed !== null && Math.abs(speed - 1) > SPEED_TOLERANCE;
}
