import { z } from 'zod';
import { diagnosticsSchema } from '../game/diagnostics.ts';
import { inputScriptSchema } from '../game/input.ts';
import { codeSchema } from './code/code.ts';
import { digestSchema } from './instruments/digest/digest.ts';
import { drawnSchema } from './instruments/drawn/track.ts';
import { interruptionsSchema } from './instruments/interruptions/leap.ts';
import { loopsSchema } from './instruments/loops/second-loop.ts';
import { stateSchema } from './instruments/state/tally.ts';
import { patchTrialSchema } from './patch-trial.ts';
import { exploredSchema, playSchema } from './play.ts';

const texts = z.array(z.string());

/** What one run left behind. Each instrument has one reading for each window, frame and worker. */
const recordingSchema = z.object({
  drawn: z.array(drawnSchema),
  state: z.array(stateSchema),
  digest: z.array(digestSchema),
  loops: z.array(loopsSchema).optional(),
  interruptions: z.array(interruptionsSchema).optional(),
  diagnostics: diagnosticsSchema,
  problems: z.object({
    blocked: texts,
    missing: texts,
    errors: texts,
    dialogs: texts,
    lostScripts: texts,
  }),
  /** Real time taken by the frames. */
  tookMs: z.number(),
  /** Why it could not be run to the end, in a sentence for the user. It then has no readings. */
  stopped: z.string().optional(),
  /** The game time at which it was last heard from, if it was stopped. */
  stoppedAtMs: z.number().optional(),
});
export type Recording = z.infer<typeof recordingSchema>;

/** All that a check gathered. The audits need nothing else, so it can be saved and judged again. */
export const evidenceSchema = z.object({
  /** What the user named, and the address of its page within the game. */
  game: z.string(),
  page: z.string(),
  input: inputScriptSchema,
  /** What exploring found that the game answers to, if the input came from there. */
  explored: exploredSchema.optional(),
  /** It is missing if the check was stopped before that was known. */
  play: playSchema.optional(),
  seconds: z.number().positive(),
  probes: texts,
  ignore: texts,
  /**
   * Set for a patched game. `verdict` asks for all that decides one, and for no risks. `speed` asks
   * only how it is drawn at each rate, with its scripts as they are.
   */
  scope: z.enum(['speed', 'verdict']).optional(),
  /** Lines may be accepted, so what the game does apart from its faulty lines is found out too. */
  wantsRemainder: z.boolean().optional(),
  patchTrial: patchTrialSchema.optional(),
  /** What differs at 60 Hz from an earlier check, if there was one to compare with. */
  changes: z.array(z.object({ summary: z.string() })).optional(),
  /** By `runKey`. */
  runs: z.record(z.string(), recordingSchema),
  code: codeSchema,
  /** Why the gathering ended before the audits had all that they asked for. */
  stopped: z.string().optional(),
  neededRoot: z.string().optional(),
  /** What stood in for outside addresses, and how to get what was lacking. */
  outsideNotes: texts.optional(),
  tookMs: z.object({ exploring: z.number(), checking: z.number() }),
});
export type Evidence = z.infer<typeof evidenceSchema>;
