import type { PlayRequest } from '../../bridge/check.ts';
import { type CheckContext, checkGame } from '../../check/check.ts';
import type { CheckOptions } from '../../check/options.ts';
import type { CheckResult } from '../../check/result.ts';
import { findGame, type Game } from '../../game/game.ts';
import type { InputScript } from '../../game/input.ts';
import { findSample } from '../../game/samples/index.ts';
import { launchElectron } from '../game/game-window.ts';
import { play } from '../game/play.ts';

export async function checkTarget(
  options: CheckOptions,
  context: Omit<CheckContext, 'launch'>,
): Promise<CheckResult> {
  return checkGame(await gameFor(options.target), options, { ...context, launch: launchElectron });
}

export async function playTarget(request: PlayRequest, signal: AbortSignal): Promise<InputScript> {
  return play(await gameFor(request.target), request, signal);
}

async function gameFor(target: string): Promise<Game> {
  return findSample(target) ?? findGame(target);
}
