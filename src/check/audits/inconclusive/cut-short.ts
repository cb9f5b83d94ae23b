import type { Evidence } from '../../../measure/evidence.ts';
import type { InconclusiveRule } from '../case.ts';

export const unfinished: InconclusiveRule = ({ evidence, recordings }) =>
  recordings.find(({ stopped }) => stopped)?.stopped ?? evidence.stopped;

export const departed: InconclusiveRule = ({ evidence, base, drawing }) => {
  const { leftFor } = base.diagnostics;
  return leftFor && drawing.followed === 0
    ? `${departure(leftFor, evidence)} before anything had moved for long enough.`
    : undefined;
};

export function departure(leftFor: string, { page }: Evidence): string {
  return leftFor === page
    ? 'The page tried to reload itself'
    : `The page tried to leave for ${leftFor.slice(0, 200)}`;
}
