import { z } from 'zod';

const drawSchema = z.union([
  z.object({ watts: z.number(), capacityWh: z.number().optional() }),
  z.object({ unavailable: z.string() }),
]);

/** A finished sweep. All that is shown of it is worked out from its runs. */
export const sweepSchema = z.object({
  setup: z.string(),
  /** Why the highest cap that slowed the game did so. */
  slowdown: z.string().optional(),
  plan: z.object({
    rounds: z.number(),
    warmUpMs: z.number(),
    settleMs: z.number(),
    measureMs: z.number(),
  }),
  runs: z.array(
    z.object({
      setting: z.enum(['uncapped', 'idle']).or(z.number()),
      fps: z.number(),
      cpuPercent: z.number(),
      samples: z.array(z.object({ timeMs: z.number(), cpuMs: z.number(), draw: drawSchema })),
    }),
  ),
});
export type Sweep = z.infer<typeof sweepSchema>;
