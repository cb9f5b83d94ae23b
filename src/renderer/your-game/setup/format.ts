import { z } from 'zod';
import { projectFileSchema } from '../../../bridge/project.ts';
import { inputScriptSchema } from '../../../game/input.ts';
import { projectSchema } from '../../../game/project/schema.ts';
import { profileOptionsSchema } from '../../../profile/pcs/options.ts';
import { DEFAULT_ROUNDS, savingsOptionsSchema } from '../../../profile/savings/options.ts';
import type { KeptKind } from '../../platform/kept.ts';

/** Until there is a game, its name is empty. */
export const draftSchema = projectSchema.extend({ game: z.string() });

/** What the screen is asked that a project file does not hold. */
const choicesSchema = z.object({
  view: z.enum(['timing', 'pcs', 'battery']).default('timing'),
  scenarioIndex: z.int().min(0).default(0),
  isWatching: z.boolean().default(false),
  ownPcIds: z.array(z.string()).default([]),
  maxFps: profileOptionsSchema.shape.maxFps,
  rounds: savingsOptionsSchema.shape.rounds.default(DEFAULT_ROUNDS),
  /** The display on which most per-frame games are found out. */
  playHz: z.number().positive().default(144),
  playPcId: z.string().default(''),
});
export type Choices = z.infer<typeof choicesSchema>;
export const DEFAULT_CHOICES = choicesSchema.parse({});

/** A project file, and the project as it was when that was opened or saved. */
const savedSchema = z.object({ file: projectFileSchema, project: projectSchema });
export type Saved = z.infer<typeof savedSchema>;

const setupSchema = z.object({
  project: draftSchema,
  saved: savedSchema.optional(),
  choices: choicesSchema,
});

export const KEPT_SETUP: KeptKind<z.infer<typeof setupSchema>> = {
  name: 'game',
  label: 'your game and its scenarios',
  version: 1,
  schema: setupSchema,
};

/** What was last played, as far as it had got. */
const sessionSchema = z.object({
  game: z.string(),
  scenario: z.string(),
  page: z.string().optional(),
  /** Only while it is being recorded. */
  input: inputScriptSchema.optional(),
  storage: z.record(z.string(), z.string()).optional(),
});
export type PlaySession = z.infer<typeof sessionSchema>;

export const KEPT_PLAY: KeptKind<PlaySession> = {
  name: 'play',
  label: 'what you were playing',
  version: 1,
  schema: sessionSchema,
};
