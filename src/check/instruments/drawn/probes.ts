import type { Vector } from '../../maths.ts';
import type { Following } from './following.ts';

/** A probe's units are unknown, and whoever named it cares about all of it. */
const GRAIN = 1e-9;

/**
 * Follows the expressions that the user named, which see the page's global scope. Returns those
 * that have not given a number yet, each with the last thing that went wrong.
 */
export function followProbes({ session, recorder, settings }: Following): Map<string, string> {
  const failedProbes = new Map<string, string>();
  for (const probe of settings.probes) {
    const identity = {};
    let read: (() => unknown) | undefined;
    let hasWorked = false;
    failedProbes.set(probe, 'no frame was run');

    session.afterFrame.push(() => {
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
  return failedProbes;
}

function numbersOf(value: unknown): Vector {
  const { x, y, z = 0 } = Object(value);
  const parts: unknown[] = x === undefined ? [value].flat() : [x, y, z];
  if (parts.length > 0 && parts.every((part) => Number.isFinite(part))) return parts.map(Number);
  throw new Error(`its value is ${String(value).slice(0, 40)}`);
}
