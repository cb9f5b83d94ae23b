import { placeKey } from '../../../measure/code/code.ts';
import type { Evidence, Recording } from '../../../measure/evidence.ts';
import type { Fade } from '../../../measure/instruments/drawn/track.ts';
import { BASE_HZ, FASTEST_HZ } from '../../../measure/rates.ts';
import type { Line } from '../../result.ts';
import { toLine } from './describe.ts';
import { PER_FRAME_SPEED, relativeSpeeds } from './readings.ts';

/** A shorter fade is a change of scene, and no trail. */
const SHORTEST_MS = 1000;

/** The fills that dim a canvas by as much in a short frame as in a long one, while things move on it. */
export function fadingLines(
  evidence: Evidence,
  atRates: Map<number, Recording | undefined>,
): Line[] {
  const base = atRates.get(BASE_HZ);
  const tracks = base?.drawn.flatMap((drawn) => drawn.tracks) ?? [];
  return fadesIn(base).flatMap((fade) => {
    const rates = relativeSpeeds((hz) => {
      const same = fadesIn(atRates.get(hz)).find((other) => keyOf(other) === keyOf(fade));
      return same && same.decay / same.spanMs;
    });
    const isPerFrame = rates.some(
      ({ hz, speed }) => hz === FASTEST_HZ && (speed ?? 0) > PER_FRAME_SPEED,
    );
    const hasTrail = tracks.some(
      ({ bornMs, lastSeenMs, motions }) =>
        motions.position && bornMs < fade.toMs && lastSeenMs > fade.fromMs,
    );
    if (fade.spanMs < SHORTEST_MS || !isPerFrame || !hasTrail) return [];

    // A call that draws other things too is in a helper.
    const keys = fade.stack.map(placeKey);
    const isShared = (depth: number): boolean =>
      tracks.some(
        ({ stack }) => stack.map(placeKey).findIndex((key, at) => key !== keys[at]) > depth,
      );
    const chain = keys.map((key) => evidence.code.places[key]);
    const source = chain.find((one, depth) => one && !one.isEngine && !isShared(depth)) ?? chain[0];
    if (!source) return [];
    const cause = 'per-frame-fade';
    const faultySteps = [{ source, kind: 'call', cause } as const];
    return toLine(evidence.code, { source, cause, faultySteps, rates }, 'confirmed');
  });
}

function fadesIn(recording: Recording | undefined): Fade[] {
  return recording?.drawn.flatMap(({ fades = [] }) => fades) ?? [];
}

function keyOf({ stack }: Fade): string {
  return stack.map(placeKey).join();
}
