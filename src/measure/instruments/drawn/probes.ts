import type { Following } from './following.ts';
import { blankSighting, type Sighting, type Sort, sortOf } from './sighting.ts';

/** A probe's units are unknown, and whoever named it cares about all of it. */
const GRAIN = 1e-9;

/**
 * Follows the expressions that the user named, which see the page's global scope. Returns those
 * that have not given a number yet, each with the last thing that went wrong.
 */
export function followProbes({ session, recorder, settings }: Following): Map<string, string> {
  const failedProbes = new Map<string, string>();
  for (const probe of settings.probes) {
    /** By the length of the value, as a list that grows becomes another thing. */
    const shapes: { sort: Sort; sighting: Sighting }[] = [];
    let read: (() => unknown) | undefined;
    failedProbes.set(probe, 'no frame was run');

    session.afterFrame.push(() => {
      try {
        read ??= new Function(`return (${probe});`) as () => unknown;
        const numbers = numbersOf(read());
        const shape = shapes[numbers.length] ?? shapeOf(probe, numbers.length);
        shapes[numbers.length] = shape;
        shape.sighting.values = [...numbers, ...numbers];
        recorder.see(shape, shape.sort, shape.sighting);
        failedProbes.delete(probe);
      } catch (error) {
        // What it names may not exist until the game has started, or after it has ended.
        if (shapes.length > 0) return;
        failedProbes.set(probe, error instanceof Error ? error.message : String(error));
      }
    });
  }
  return failedProbes;
}

function shapeOf(probe: string, length: number): { sort: Sort; sighting: Sighting } {
  const sort = sortOf(`probe ${probe}`, GRAIN, { value: length, changes: length });
  return { sort, sighting: blankSighting(sort) };
}

function numbersOf(value: unknown): number[] {
  const { x, y, z = 0 } = Object(value);
  const parts: unknown[] = x === undefined ? [value].flat() : [x, y, z];
  if (parts.length > 0 && parts.every((part) => Number.isFinite(part))) return parts.map(Number);
  throw new Error(`its value is ${String(value).slice(0, 40)}`);
}
