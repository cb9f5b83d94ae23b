import { z } from 'zod';

// It comes from an untrusted page, hence the schema.

export const FOREIGN_CLOCKS = ['audio', 'media', 'worker', 'socket'] as const;
export type ForeignClock = (typeof FOREIGN_CLOCKS)[number];

/** How a game behaved towards its host in one run. */
export const conductSchema = z.object({
  /** Sources of real time that the game used and that were not replaced. */
  foreignClocks: z.array(z.enum(FOREIGN_CLOCKS)),
  dialogs: z.array(z.string().transform((text) => text.slice(0, 200))),
  /** Where the page tried to go, which ends the run. */
  leftFor: z.string().optional(),
});
export type Conduct = z.infer<typeof conductSchema>;
