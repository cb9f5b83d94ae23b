import { z } from 'zod';
import { hostingSchema } from '../game/environment.ts';
import {
  type InputScript,
  inputScriptSchema,
  MAX_EXPLORE_SECONDS,
  MAX_SECONDS,
} from '../game/input.ts';
import { playSchema } from './play.ts';

/** Long enough for a countdown and a few seconds of play. */
export const DEFAULT_SECONDS = 6;
export const MIN_SECONDS = 1;
/** How long the game runs on after the last input. */
const TAIL_SECONDS = 3;
/** A heavy 3D game without a GPU takes a minute or two. */
export const DEFAULT_TIMEOUT_SECONDS = 300;

export const checkOptionsSchema = z.object({
  /** What the user named: a folder, an HTML file or a localhost address. */
  target: z.string().min(1),
  input: inputScriptSchema,
  probes: z.array(z.string()),
  /** Things whose name or site contains one of these are left out. */
  ignore: z.array(z.string().min(1)),
  seconds: z.number().min(MIN_SECONDS).max(MAX_SECONDS).optional(),
  allowNetwork: z.boolean(),
  hosting: hostingSchema.optional(),
  /** True plays a game that has no input by itself. False lets it pass on what is only watched. */
  explore: z.boolean().optional(),
  /** The game time that exploring may spend on going further into the game. */
  exploreSeconds: z.number().min(0).max(MAX_EXPLORE_SECONDS).optional(),
  /** Whether `input` plays the game, if that is known already. */
  play: playSchema.optional(),
  timeoutSeconds: z.number().positive(),
});
export type CheckOptions = z.output<typeof checkOptionsSchema>;

/** The step that comes before the runs. */
export const EXPLORING = 'Finding out how to play';

export interface Progress {
  /** What is running, such as "Running at 144 Hz". */
  step: string;
  /** Of the whole check, from 0 to 1. */
  share: number;
  /** The faults that are known so far, each in a sentence. */
  found?: string[];
  /** The input that is played, as typed actions, once it is known. */
  actions?: string[];
}

/** The game time of each run when the user names none. */
export function secondsFor({ events }: InputScript): number {
  const lastSeconds = (events.at(-1)?.atMs ?? 0) / 1000;
  return Math.min(MAX_SECONDS, Math.max(DEFAULT_SECONDS, Math.ceil(lastSeconds + TAIL_SECONDS)));
}
