import type { Progress } from '../../measure/options.ts';
import { printable } from '../output.ts';

/** Prints each step once, to standard error. */
export function progressPrinter(): (progress: Progress) => void {
  let lastStep = '';
  return ({ step }) => {
    if (step !== lastStep) console.error(printable(step));
    lastStep = step;
  };
}
