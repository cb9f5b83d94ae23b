import { z } from 'zod';
import type { Fields } from '../../common/versioned.ts';
import { projectSchema } from '../../game/project/schema.ts';
import type { KeptKind } from '../platform/kept.ts';
import type { Asked } from './changes.ts';

/** A result, with all that it rests on. */
export interface Outcome<Result> extends Asked {
  result: Result;
  /** When the run started, as a date. */
  atMs: number;
  /** Of LoopLab. Another one may judge differently, so its results are shown as out of date. */
  version: string;
}

const outcomeSchema = z.object({
  request: z.looseObject({ project: projectSchema }),
  stamp: z.string().nullable(),
  result: z.unknown(),
  atMs: z.number().min(0).max(8e15),
  version: z.string(),
});

/** `fromVersion1` fills in what a result of that version lacks. */
export function keptOutcome<Result>(
  name: string,
  title: string,
  fromVersion1: (old: Result) => Result = (old) => old,
): KeptKind<Outcome<unknown>> {
  const migrate = ({ value }: Fields): Fields => {
    const { result, ...rest } = Object(value);
    return { value: { ...rest, result: fromVersion1(result) } };
  };
  return {
    name,
    label: `the ${title} results`,
    version: 2,
    migrations: { 1: migrate },
    schema: outcomeSchema,
  };
}

export function isOfThisLaunch(outcome: Outcome<unknown> | undefined): boolean {
  return (outcome?.atMs ?? 0) > performance.timeOrigin;
}

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Such as "boss · 3 May 2027, 14:02". */
export function describeRun({ request: { project }, atMs }: Outcome<unknown>): string {
  const names = project.scenarios?.map(({ name }) => name) ?? [];
  return `${names.length > 1 ? `${names.length} scenarios` : names[0]} · ${WHEN.format(atMs)}`;
}
