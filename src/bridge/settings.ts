import { type ZodType, z } from 'zod';
import { call, topic } from './channel.ts';

/** One feature's part of the settings file. */
export interface Section<Value> {
  name: string;
  schema: ZodType<Value>;
  defaults: Value;
}

/** Declares a section. `schema` is an object of JSON values, each with a default. */
export function section<Value>(name: string, schema: ZodType<Value>): Section<Value> {
  return { name, schema, defaults: schema.parse({}) };
}

/** The sections as they were saved, by name, not yet checked against their schemas. */
export type SavedSections = Record<string, unknown>;

/** Reads a section. A value that is not valid goes back to its default, and spares the others. */
export function readSection<Value>(
  { name, schema, defaults }: Section<Value>,
  saved: unknown,
  report: (problem: string) => void,
): Value {
  const result = schema.safeParse(saved ?? {});
  if (result.success) return result.data;

  const faulty = new Set(result.error.issues.map((issue) => issue.path[0]));
  const names = [...faulty].map((key) => (key === undefined ? name : `${name}.${String(key)}`));
  report(`These saved settings were not valid, so they use their defaults: ${names.join(', ')}.`);
  const sound = Object.entries(saved ?? {}).filter(([key]) => !faulty.has(key));
  return schema.safeParse(Object.fromEntries(sound)).data ?? defaults;
}

const change = z.object({ name: z.string().regex(/^[a-z][\w-]*$/i), value: z.unknown() });
export type SectionChange = z.infer<typeof change>;

export const loadSections = call<void, SavedSections>('settings.load', z.void());
export const saveSection = call<SectionChange, void>('settings.save', change);
/** A change made by the main process. */
export const sectionChanged = topic<SectionChange>('settings.changed');
