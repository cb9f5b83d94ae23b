import { signal } from '@preact/signals';
import { z } from 'zod';
import { Kept } from '../platform/kept.ts';
import { type ComputerSurvey, surveySchema } from './computer/survey-schema.ts';
import { type Sweep, sweepSchema } from './savings/sweep-schema.ts';

// The last of each measurement outlives the screen and the launch.

export const swept = signal<Sweep | undefined>(undefined);
export const surveyed = signal<ComputerSurvey | undefined>(undefined);

export const RESULTS_KIND = {
  name: 'power',
  label: 'your last measurements on Power',
  version: 1,
  schema: z.object({ sweep: sweepSchema.optional(), survey: surveySchema.optional() }),
};

let following: Promise<void> | undefined;

export function keepResults(): Promise<void> {
  following ??= new Kept(RESULTS_KIND).follow(
    ({ sweep, survey }) => {
      swept.value = sweep;
      surveyed.value = survey;
    },
    () => ({ sweep: swept.value, survey: surveyed.value }),
  );
  return following;
}
