import type { Progress } from '../../measure/options.ts';
import { printable } from '../output.ts';

/** Prints each step once, and the first fault as soon as it is known, to standard error. */
export function progressPrinter(): (progress: Progress) => void {
  let lastStep = '';
  let hasFound = false;
  return ({ step, found: [first] = [] }) => {
    if (first && !hasFound) console.error(printable(`Found: ${first}`));
    hasFound ||= Boolean(first);
    if (step !== lastStep) console.error(printable(step));
    lastStep = step;
  };
}
