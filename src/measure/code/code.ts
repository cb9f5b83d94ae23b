import { z } from 'zod';
import type { Place } from '../../game/place.ts';
import { placeSchema } from '../../game/place-schema.ts';
import { shapeSchema } from './shape.ts';

const sourceSchema = z.object({
  file: z.string(),
  /** Both count from 1. */
  line: z.int(),
  column: z.int(),
  isEngine: z.boolean(),
  /** A source map led here. */
  isMapped: z.boolean(),
  /** Where it is in the script that the game's server sent. */
  served: placeSchema.optional(),
});
/** A place in the code as a person knows it. */
export type Source = z.infer<typeof sourceSchema>;

const ownFunctionSchema = z.object({
  name: z.string(),
  file: z.string(),
  line: z.int(),
  /** It steps a value with no delta, in a way that frames usually do. */
  writesPerFrame: z.boolean(),
});
export type OwnFunction = z.infer<typeof ownFunctionSchema>;

/** All that the audits need to know of a game's code. */
export const codeSchema = z.object({
  /** The steps that were seen to run, by their numbers. */
  sites: z.record(z.string(), z.object({ source: sourceSchema, shape: shapeSchema })),
  /** The places in stacks, by `placeKey`. */
  places: z.record(z.string(), sourceSchema),
  /** The texts of the files that hold those steps and their callers. */
  files: z.record(z.string(), z.string()),
  /** The numbers of the functions that are the game's own. */
  ownFunctions: z.array(z.int()),
  /** What they are called and where they are, by their numbers. */
  functions: z.record(z.string(), ownFunctionSchema).optional(),
  /** The addresses of the pages and scripts that the game loaded, within the game. */
  scripts: z.array(z.string()).optional(),
  /** Scripts that could not be rewritten, each with the reason. */
  unread: z.array(z.string()),
});
export type Code = z.infer<typeof codeSchema>;

export function placeKey({ url, line, column }: Place): string {
  return `${url}:${line}:${column}`;
}

/** Such as `src/player.ts:23`. */
export function labelOf({ file, line }: Pick<Source, 'file' | 'line'>): string {
  return `${file}:${line}`;
}
