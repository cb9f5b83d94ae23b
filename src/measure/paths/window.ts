import type { Tolerance } from '../thresholds.ts';

export function widened(tolerance: Tolerance, byMs: number): Tolerance {
  return { ...tolerance, windowMs: tolerance.windowMs + byMs };
}

export function windowAt({ windowMs, windowShare }: Tolerance, timeMs: number): number {
  return windowMs + windowShare * timeMs;
}
