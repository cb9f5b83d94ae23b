import type { Unfollowed } from '../../../game/diagnostics.ts';
import type { Recording } from '../../../measure/evidence.ts';
import { plural } from '../../wording.ts';
import type { InconclusiveRule } from '../case.ts';

const UNFOLLOWED: Record<Unfollowed['what'], string> = {
  worker: 'a worker that could not be followed',
  thread: 'a thread that shares memory with the page, on real time',
  'shared-worker': 'a shared worker, which cannot be followed',
  frame: 'a frame of another origin, which cannot be followed',
};

/** The limits that left some of the game unseen, each in a sentence. */
export function blindSpots(recordings: Recording[]): string[] {
  const limits = recordings.flatMap(({ drawn, diagnostics }) => [
    // A thread has no canvas, so whatever it does to the game shows in the page's own drawing.
    ...diagnostics.unfollowed.filter(({ what }) => what !== 'thread').map(describeUnfollowed),
    ...drawn.flatMap((one) => one.limits),
  ]);
  return [...new Set(limits)];
}

export function describeUnfollowed({ what, url }: Unfollowed): string {
  return `Part of the game runs in ${UNFOLLOWED[what]}${url.startsWith('blob:') ? '' : ` (${url})`}.`;
}

export const unseen: InconclusiveRule = ({ recordings }) => {
  const [limit] = blindSpots(recordings);
  return limit && `No fault was found, but not all of the game was seen. ${limit}`;
};

export const droppedProbe: InconclusiveRule = ({ evidence, drawing }) => {
  const probe = evidence.probes.find((name) => !drawing.compared.includes(`probe ${name}`));
  return (
    probe &&
    `The probe "${probe}" did not change for long enough to be compared. Script input that changes it, or run for longer.`
  );
};

export const untriedLines: InconclusiveRule = ({ untried }) =>
  untried > 0
    ? `${plural(untried, 'line')} that may depend on the rate could not be tried: there are too many, or the game hung or did not run the same way twice.`
    : undefined;
