import { z } from 'zod';

/** The ways to mend a game, in the order in which they are tried. */
export const WAY_NAMES = ['engine', 'lines', 'lock'] as const;
export type WayName = (typeof WAY_NAMES)[number];

const repairedSchema = z.object({
  way: z.enum(WAY_NAMES),
  /** `independent` only if the patched game is also, at 60 Hz, the game that the original was. */
  verdict: z.enum(['independent', 'dependent', 'inconclusive']),
  summary: z.string(),
  rates: z.array(z.object({ hz: z.number(), speed: z.number().nullable() })),
  /** What the patch does and what that costs, each in a sentence. */
  change: z.string(),
  price: z.string(),
  notes: z.array(z.string()),
  /** A unified diff. A patch that failed is not given. */
  patch: z.string().nullable(),
  /** The user's files that it changes or adds, as the diff names them. */
  files: z.array(z.string()),
});
/** How a game did with the patch that `looplab fix` offers. */
export type Repaired = z.infer<typeof repairedSchema>;

const lineFixSchema = z.object({ fix: z.string(), isRewrite: z.boolean() });
export type LineFix = z.infer<typeof lineFixSchema>;

/** What came of running a patch. It needs the user's files, so it cannot be worked out again later. */
export const patchTrialSchema = z.object({
  repaired: repairedSchema,
  /** What the patch does to each line, by `lineKey`. */
  fixes: z.record(z.string(), lineFixSchema),
});
export type PatchTrial = z.infer<typeof patchTrialSchema>;

export function lineKey(place: { file: string; line: number; column: number }): string {
  return `${place.file}:${place.line}:${place.column}`;
}
