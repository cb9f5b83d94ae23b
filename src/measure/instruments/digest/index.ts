import type { Session } from '../../../game/page/session.ts';
import type { Digest } from './digest.ts';
import { type OnLabel, sumDrawCalls } from './draw-calls.ts';
import { sumElements } from './elements.ts';
import { SLICE_MS, Sums } from './sums.ts';

/** A page with more elements is summed only once in each `SLICE_MS`. */
const SMALL_PAGE_ELEMENTS = 500;

/**
 * Sums all that this window, frame or worker shows and plays, and answers the question `digest`.
 * Two runs at one rate that give the same sums are the same game to a player.
 */
export function takeDigest(session: Session, probes: string[]): void {
  const sums = new Sums(session.clock);
  sumOutput(session, sums, { probes });
  session.answer('digest', (): Digest => ({ sums: sums.read() }));
}

/** Adds each draw call to `sums`, and the page and the probes after the first frame of each slice. */
export function sumOutput(
  session: Session,
  sums: Sums,
  { probes = [], onLabel }: { probes?: string[]; onLabel?: OnLabel },
): void {
  sumDrawCalls(sums, onLabel);
  let [slice, isSmall] = [-1, true];
  session.afterTurn.push(({ isFrame }) => {
    sums.endTurn();
    const now = isSmall ? sums.slice : Math.floor(session.clock.nowMs / SLICE_MS);
    if (!isFrame || slice === now || !globalThis.document?.body) return;
    slice = now;
    isSmall = sumElements(sums) <= SMALL_PAGE_ELEMENTS;
    for (const probe of probes) sums.add(`probe ${probe}`, [valueOfProbe(probe)]);
  });
}

function valueOfProbe(probe: string): unknown {
  try {
    const value = new Function(`return (${probe});`)();
    return value?.x === undefined ? value : [value.x, value.y, value.z];
  } catch {
    // The drawn instrument reports a probe that never works.
    return 0;
  }
}
