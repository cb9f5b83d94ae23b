import { z } from 'zod';
import { type PatchTrial, WAY_NAMES } from '../measure/patch-trial.ts';
import { call } from './channel.ts';

const game = z.string().min(1);

const proofRequest = z.object({ game, way: z.enum(WAY_NAMES) });
export type ProofRequest = z.output<typeof proofRequest>;

/** The patch that was proved, or why there is none. */
export type ProofAnswer = { trial: PatchTrial } | { reason: string };

// These work on the latest check. The page only asks for its patch, and never hands one in.

/** Stops any other run. One that is stopped gives nothing. */
export const proveFix = call<ProofRequest, ProofAnswer | undefined>('fix.prove', proofRequest);
/** Writes the patch that was last proved, and says whether the game has to be built again. */
export const applyFix = call<string, { needsBuild: boolean }>('fix.apply', game);
/** Takes back the patch that was last applied to this game. */
export const undoFix = call<string, void>('fix.undo', game);
