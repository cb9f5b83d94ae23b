import type { Recording } from '../../evidence.ts';
import type { Doubt } from '../case.ts';

/** The limits that left some of the game unseen, each in a sentence. */
export function blindSpots(recordings: Recording[]): string[] {
  return [...new Set(recordings.flatMap(({ drawn }) => drawn.flatMap(({ limits }) => limits)))];
}

export const unseen: Doubt = ({ recordings }) => {
  const [limit] = blindSpots(recordings);
  return limit && `No fault was found, but not all of the game was seen. ${limit}`;
};

export const droppedProbe: Doubt = ({ evidence, drawing }) => {
  const probe = evidence.probes.find((name) => !drawing.compared.includes(`probe ${name}`));
  return (
    probe &&
    `The probe "${probe}" did not change for long enough to be compared. Script input that changes it, or run for longer.`
  );
};
