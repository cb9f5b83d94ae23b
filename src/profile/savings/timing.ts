import { type CheckContext, checkGame } from '../../check/check.ts';
import { type AcceptedLine, matchAccepted, withAccepted } from '../../check/project/accept.ts';
import { withPaths } from '../../check/project/sources.ts';
import type { CheckResult } from '../../check/result.ts';
import type { Game } from '../../game/game.ts';
import type { Acceptance } from '../../game/project/schema.ts';
import type { SavingsOptions } from './options.ts';

export interface TimingContext extends CheckContext {
  /** A check of the game as it is now, with the same input. One is made if there is none. */
  check?: CheckResult | undefined;
  /** The lines that a project accepts, which then stand in the way of no cap, and its folder. */
  accept?: readonly Acceptance[] | undefined;
  folder?: string | undefined;
}

export type Checked = CheckResult & { accepted: AcceptedLine[] };

/** Only a check can tell that the game was really played, and that no one part of it slows down. */
export async function checkTiming(
  game: Game,
  options: SavingsOptions,
  context: TimingContext,
): Promise<Checked> {
  const { accept = [], folder } = context;
  const check =
    context.check ??
    (await checkGame(game, { ...options, pictures: false }, { ...context, wantsRemainder: true }));
  const lines = folder ? await withPaths(check.lines, game, folder) : check.lines;
  return withAccepted({ ...check, lines }, matchAccepted(lines, accept));
}
