import { z } from 'zod';
import type { Place } from './place.ts';

// Apart from `place.ts`, so that page scripts do not carry the schema library.

export const placeSchema: z.ZodType<Place> = z.object({
  url: z.string().transform((url) => url.slice(0, 2000)),
  line: z.int().min(1),
  column: z.int().min(1),
});
