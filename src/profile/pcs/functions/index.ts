import type { Protocol } from 'devtools-protocol';
import { sum } from '../../../common/statistics.ts';
import type { CostlyFunction } from '../result.ts';
import { garbageMs, selfTimes } from './self-times.ts';
import type { Sources } from './sources.ts';

const MOST_FUNCTIONS = 5;

/**
 * Where a frame's `scriptMs` goes, by the names and places that the game's author knows. A profiler
 * slows the game, and so gives only the shares.
 */
export function costliestFunctions(
  profiles: Protocol.Profiler.Profile[],
  scriptMs: number,
  sources: Sources,
): Promise<CostlyFunction[]> {
  const all = selfTimes(profiles);
  const totalMs = sum(all.map(({ ms }) => ms)) + garbageMs(profiles);
  return Promise.all(
    all.slice(0, MOST_FUNCTIONS).map(async ({ callFrame, ms }) => ({
      ...(await sources.find(callFrame)),
      msPerFrame: (scriptMs * ms) / totalMs,
      share: ms / totalMs,
    })),
  );
}
