import { z } from 'zod';

/** What one window, frame or worker showed, as sums that any visible change would alter. */
export const digestSchema = z.object({
  /** For each kind of output, one sum for each `SLICE_MS` of game time. */
  sums: z.record(z.string(), z.array(z.number())),
});
export type Digest = z.infer<typeof digestSchema>;
