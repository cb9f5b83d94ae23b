import type { SeedPlan } from '../game/plan.ts';
import { findBaseline } from './baseline.ts';
import type { Evidence, Recording } from './evidence.ts';
import { BASE_HZ } from './rates.ts';
import type { RunRequest } from './runs.ts';

export type RecordRun = (request: RunRequest, seeds?: SeedPlan) => Promise<Recording>;

/**
 * Gives an edited game the random values of the original. An edit moves the places by which they
 * are seeded, so the plain run at 60 Hz pairs the places by their order, and the others follow it.
 */
export function withRandomValuesOf(original: Evidence, record: RecordRun): RecordRun {
  const inOrder = findBaseline(original).base?.diagnostics.seeds?.map(([, given]) => given);
  if (!inOrder?.length) return record;
  const plainRuns = new Map<boolean, Promise<Recording>>();
  return async (request) => {
    const { kind, display, changes = [], isRewritten } = request;
    if (kind === 'steady' && display.hz === BASE_HZ && changes.length === 0) {
      const plain = record(request, { inOrder });
      plainRuns.set(isRewritten, plain);
      return plain;
    }
    const inPlaceOf = (await plainRuns.get(isRewritten))?.diagnostics.seeds;
    return record(request, inPlaceOf ? { inPlaceOf } : { inOrder });
  };
}
