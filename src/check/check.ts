import type { Launch } from '../game/browser.ts';
import type { Game } from '../game/game.ts';
import { hostGame } from '../game/host.ts';
import { noProblems } from '../game/traffic.ts';
import { GameStopped } from '../game/watchdog.ts';
import { inconclusive } from './audits/drawn/judge.ts';
import { caveats } from './explain.ts';
import { type CheckOptions, type Progress, secondsFor } from './options.ts';
import type { Setting } from './record.ts';
import type { CheckResult } from './result.ts';
import { Survey } from './survey.ts';

export interface CheckContext {
  launch: Launch;
  onProgress(progress: Progress): void;
  /** Cancels the check, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * Finds out whether a game keeps its speed at every refresh rate. Whatever the game does, this
 * ends in a result; it throws an `InputError` only for a fault in what the user asked for.
 */
export async function checkGame(
  game: Game,
  options: CheckOptions,
  context: CheckContext,
): Promise<CheckResult> {
  const host = await hostGame(game, options.allowNetwork);
  const limit = new AbortController();
  const tooLong = `The check passed its time limit of ${options.timeoutSeconds} s. Try fewer seconds of game time.`;
  const timer = setTimeout(
    () => limit.abort(new GameStopped(tooLong)),
    options.timeoutSeconds * 1000,
  );
  try {
    const browser = await context.launch(host.fence);
    const setting: Setting = {
      browser,
      url: host.url,
      isFenced: host.fence !== undefined,
      input: options.input,
      durationMs: (options.seconds ?? secondsFor(options.input)) * 1000,
      problems: noProblems(),
      signal: AbortSignal.any([limit.signal, context.signal ?? limit.signal]),
    };
    return await survey(setting, options, context).finally(() => browser.close());
  } finally {
    clearTimeout(timer);
    host.close();
  }
}

async function survey(
  setting: Setting,
  options: CheckOptions,
  { onProgress }: CheckContext,
): Promise<CheckResult> {
  const survey = new Survey(setting, options, onProgress);
  const judgement = await survey.judge().catch((error: unknown) => {
    if (error instanceof GameStopped) return inconclusive(error.message);
    throw error;
  });
  return {
    game: options.target,
    ...judgement,
    seconds: setting.durationMs / 1000,
    notes: [...survey.notes, ...caveats(judgement, setting)],
    ...setting.problems,
    lines: [],
    needsFixedStep: false,
    repaired: null,
    coverage: { summary: '', things: 0, writes: 0, functions: 0, functionsRun: 0, limits: [] },
    explored: null,
    neededRoot: null,
    tookMs: { exploring: 0, checking: 0 },
    repairs: [],
    pictures: survey.pictures.toSorted((a, b) => a.hz - b.hz),
  };
}
