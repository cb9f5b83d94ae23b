// What a check and a profile both say about their runs.

import type { Recording } from './evidence.ts';

export const LATE_INPUT = 'Some of the input comes after the end of the run, and was not sent.';

export function describeNeededRoot(root: string): string {
  return `The page asks for files from above its folder, which --root ${root} would allow.`;
}

export function describeFailedProbes({ drawn }: Recording): string[] {
  return drawn
    .flatMap(({ failedProbes }) => failedProbes)
    .map(({ probe, reason }) => `The probe "${probe}" never gave a number: ${reason}.`);
}
