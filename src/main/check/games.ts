import type { CheckRequest, PlayRequest } from '../../bridge/check.ts';
import { type CheckContext, checkGame } from '../../check/check.ts';
import type { CheckResult } from '../../check/result.ts';
import { findGame, type Game } from '../../game/game.ts';
import type { InputScript } from '../../game/input.ts';
import { findSample } from '../../game/samples/index.ts';
import { launchElectron } from '../game/game-window.ts';
import { play } from '../game/play.ts';

export async function checkTarget(
  request: CheckRequest,
  context: Omit<CheckContext, 'launch'>,
): Promise<CheckResult> {
  return checkGame(await gameFor(request), request, { ...context, launch: launchElectron });
}

export async function playTarget(request: PlayRequest, signal: AbortSignal): Promise<InputScript> {
  return play(await gameFor(request), request, signal);
}

async function gameFor({ target, root }: CheckRequest | PlayRequest): Promise<Game> {
  return findSample(target) ?? findGame(target, root);
}
