import type { Evidence } from '../../evidence.ts';
import type { Doubt } from '../case.ts';

export const unfinished: Doubt = ({ evidence, recordings }) =>
  recordings.find(({ stopped }) => stopped)?.stopped ?? evidence.stopped;

export const departed: Doubt = ({ evidence, base, drawing }) => {
  const { leftFor } = base.conduct;
  return leftFor && drawing.followed === 0
    ? `${departure(leftFor, evidence)} before anything had moved for long enough.`
    : undefined;
};

export function departure(leftFor: string, { page }: Evidence): string {
  return leftFor === page
    ? 'The page tried to reload itself'
    : `The page tried to leave for ${leftFor.slice(0, 200)}`;
}
