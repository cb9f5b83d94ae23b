import { z } from 'zod';

// It comes from an untrusted page, hence the schema.

const shortText = z.string().transform((text) => text.slice(0, 200));

const FOREIGN_CLOCKS = ['audio', 'media', 'worker', 'socket'] as const;
export type ForeignClock = (typeof FOREIGN_CLOCKS)[number];

/** A part of the game that ran on real time, and that no instrument saw. */
const unfollowedSchema = z.object({
  /**
   * A `worker` could not be joined or kept in step. A `thread` is a worker that shares memory and
   * was given no canvas. A `frame` is one of another origin that draws.
   */
  what: z.enum(['worker', 'thread', 'shared-worker', 'frame']),
  url: shortText,
});
export type Unfollowed = z.infer<typeof unfollowedSchema>;

/** A worker of the game's own that asks for animation frames. */
const animatingWorkerSchema = z.object({ path: z.string(), isModule: z.boolean() });
export type AnimatingWorker = z.infer<typeof animatingWorkerSchema>;

/** What `decodeAudioData` made of one file. */
const soundShapeSchema = z.object({ key: z.string(), channels: z.int(), length: z.int() });
export type SoundShape = z.infer<typeof soundShapeSchema>;

/** How a game behaved towards its host in one run. */
export const diagnosticsSchema = z.object({
  /** Sources of real time that the game used and that were not replaced. */
  foreignClocks: z.array(z.enum(FOREIGN_CLOCKS)),
  unfollowed: z.array(unfollowedSchema).default([]),
  /** Loads that time stopped waiting for. Runs may differ in when they ended. */
  abandonedLoads: z.array(shortText).default([]),
  /** Scripts that a rewriter was not shown: the first of each worker that a worker starts. */
  unrewritten: z.array(shortText).optional(),
  animatingWorkers: z.array(animatingWorkerSchema).optional(),
  /** The sounds that it decoded, unless it made any use of their samples. */
  sounds: z.array(soundShapeSchema).optional(),
  dialogs: z.array(shortText),
  /** Where the page tried to go, which ends the run. */
  leftFor: z.string().optional(),
  /** Each place in the page's code that took random values, in turn: its own seed, and the one it got. */
  seeds: z.array(z.tuple([z.int(), z.int()])).optional(),
});
export type HostDiagnostics = z.infer<typeof diagnosticsSchema>;

/** The diagnostics of a whole game, from that of its parts. */
export function joinDiagnostics(parts: Partial<HostDiagnostics>[]): HostDiagnostics {
  const all = <Item>(pick: (part: Partial<HostDiagnostics>) => Item[] | undefined): Item[] => {
    const items = parts.flatMap((part) => pick(part) ?? []);
    const distinct = new Map(items.map((item) => [JSON.stringify(item), item]));
    return [...distinct.values()];
  };
  return {
    foreignClocks: all((part) => part.foreignClocks),
    unfollowed: all((part) => part.unfollowed),
    abandonedLoads: all((part) => part.abandonedLoads),
    unrewritten: all((part) => part.unrewritten),
    animatingWorkers: all((part) => part.animatingWorkers),
    sounds: all((part) => part.sounds),
    dialogs: all((part) => part.dialogs),
    leftFor: parts.find((part) => part.leftFor !== undefined)?.leftFor,
    seeds: parts.find((part) => part.seeds?.length)?.seeds,
  };
}
