import { z } from 'zod';
import type { Checked } from '../check/project/verdict.ts';
import type { Line } from '../check/result.ts';
import type { Played } from '../game/play.ts';
import { projectSchema } from '../game/project/schema.ts';
import type { Progress } from '../measure/options.ts';
import { pcSchema, profileOptionsSchema } from '../profile/pcs/options.ts';
import type { ProfileResult } from '../profile/pcs/result.ts';
import { savingsOptionsSchema } from '../profile/savings/options.ts';
import type { SavingsResult } from '../profile/savings/result.ts';
import { call, topic } from './channel.ts';

export const PLAY_RATES_HZ = { min: 5, max: 500 };

const checkRequest = z.object({ project: projectSchema, projectPath: z.string().optional() });
export type CheckRequest = z.output<typeof checkRequest>;

export const profileRequest = checkRequest.extend({
  ownPcs: z.array(pcSchema),
  maxFps: profileOptionsSchema.shape.maxFps,
});
export type ProfileRequest = z.output<typeof profileRequest>;

const savingsRequest = checkRequest.extend({ rounds: savingsOptionsSchema.shape.rounds });
export type SavingsRequest = z.output<typeof savingsRequest>;

const figure = z.number().nullable();

/** The game starts where the project's first scenario does. */
const playRequest = checkRequest.extend({
  hz: z.number().min(PLAY_RATES_HZ.min).max(PLAY_RATES_HZ.max),
  /** A preset or a file, or else one of the user's own PCs. Its screen takes the place of `hz`. */
  machineId: z.string().optional(),
  ownPc: pcSchema.optional(),
  /** The cap of a profile, and what that measured, so that playing on a PC agrees with it. */
  maxFps: profileOptionsSchema.shape.maxFps,
  here: z
    .object({ score: z.number().positive(), fps: figure, scriptMs: figure, browserMs: figure })
    .nullish(),
  /** `repaired` plays it with the patch of its latest check. */
  mode: z.enum(['plain', 'recording', 'repaired']),
});
export type PlayRequest = z.infer<typeof playRequest>;

const gameKind = z.enum(['folder', 'file', 'project']);
export type GameKind = z.infer<typeof gameKind>;

/** Asks the user for one, which then comes as an opening. */
export const chooseGame = call<GameKind, void>('game.choose', gameKind);

// One game runs at a time, so each of these stops any other. One that is stopped gives nothing.
export const runCheck = call<CheckRequest, Checked[] | undefined>('game.check', checkRequest);
export const runProfile = call<ProfileRequest, ProfileResult | undefined>(
  'game.profile',
  profileRequest,
);
export const runSavings = call<SavingsRequest, SavingsResult<Line> | undefined>(
  'game.savings',
  savingsRequest,
);
/** Opens the game in a window, and gives the player's input once that has closed. */
export const playGame = call<PlayRequest, Played>('game.play', playRequest);
export const playProgress = topic<Played>('game.played');
export const stopGame = call<void, void>('game.stop', z.void());
export const runProgress = topic<Progress>('game.progress');
