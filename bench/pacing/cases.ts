import { between, createRandom } from '../../src/scenes/random.ts';
import type { DisplaySpec } from './virtual-display.ts';

const COMMON_RATES = [50, 59.94, 60, 75, 90, 120, 144, 165, 240, 360];
const COMMON_CAPS = [24, 30, 40, 45, 50, 60, 90, 120];
const PHASES = [0, 0.25, 0.5, 0.75];
/** Rates, caps and phases drawn at random, so that nothing is tuned to the common ones. */
const ODD_CASES = 60;

export interface CapCase extends DisplaySpec {
  maxFps: number;
}

export function atEveryPhase(refreshHz: number, noiseMs: number, count: number): DisplaySpec[] {
  return Array.from({ length: count }, (_, index) => ({
    refreshHz,
    noiseMs,
    phase: index / count,
  }));
}

export function commonDisplays(noiseMs: number): DisplaySpec[] {
  return COMMON_RATES.flatMap((refreshHz) =>
    PHASES.map((phase) => ({ refreshHz, noiseMs, phase })),
  );
}

export function oddDisplays(noiseMs: number): DisplaySpec[] {
  const random = createRandom(1);
  return Array.from({ length: ODD_CASES }, () => ({
    refreshHz: between(random, 50, 360),
    noiseMs,
    phase: random(),
  }));
}

export function capCases(noiseMs: number): CapCase[] {
  const random = createRandom(2);
  return [
    ...commonDisplays(noiseMs).flatMap((spec) =>
      COMMON_CAPS.filter((cap) => cap <= spec.refreshHz).map((maxFps) => ({ ...spec, maxFps })),
    ),
    ...oddDisplays(noiseMs).map((spec) => ({
      ...spec,
      maxFps: between(random, 10, spec.refreshHz),
    })),
  ];
}
