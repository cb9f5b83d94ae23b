import type { Vector } from '../../maths.ts';
import type { Session } from '../session.ts';

/** A probe's units are unknown, and whoever named it cares about all of it. */
const GRAIN = 1e-9;

/** Follows the expressions that the user named. They see the page's global scope. */
export function followProbes({ plan, recorder, afterFrame, failedProbes }: Session): void {
  for (const probe of plan.probes) {
    const identity = {};
    let read: (() => unknown) | undefined;
    let hasWorked = false;
    failedProbes.set(probe, 'no frame was run');

    afterFrame.push(() => {
      try {
        read ??= new Function(`return (${probe});`) as () => unknown;
        const at = numbersOf(read());
        recorder.see(identity, {
          kind: `probe ${probe}`,
          look: '',
          grain: GRAIN,
          at,
          values: { value: at },
        });
        hasWorked = true;
        failedProbes.delete(probe);
      } catch (error) {
        // What it names may not exist until the game has started, or after it has ended.
        if (!hasWorked)
          failedProbes.set(probe, error instanceof Error ? error.message : String(error));
      }
    });
  }
}

function numbersOf(value: unknown): Vector {
  const { x, y, z = 0 } = Object(value);
  const parts: unknown[] = x === undefined ? [value].flat() : [x, y, z];
  if (parts.length > 0 && parts.every((part) => Number.isFinite(part))) return parts.map(Number);
  throw new Error(`its value is ${String(value).slice(0, 40)}`);
}
