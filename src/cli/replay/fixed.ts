import type { CheckContext } from '../../check/check.ts';
import { InputError } from '../../common/input-error.ts';
import { checkAndTryPatch } from '../../fix/trial.ts';
import type { ReplayOptions } from '../../replay/replay.ts';
import { rerunOf } from '../../replay/rerun.ts';
import { fixSetupOf } from '../fix/setup.ts';
import type { Setup } from '../game/setup.ts';
import { printable } from '../output.ts';

/** Checks a game of one scenario and drafts its patch. Gives what a replay of both needs. */
export async function findFixed(
  setup: Setup,
  context: CheckContext,
): Promise<Partial<ReplayOptions>> {
  const { checked, fix } = await checkAndTryPatch(fixSetupOf(setup), context);
  const { patch, judgement, rejected } = fix;
  const rerun = checked[0] && { ...rerunOf(checked[0]), explore: false };
  if (patch) return { ...rerun, patch: patch.game.overlay };
  if (judgement.verdict === 'independent') {
    console.error(printable('The game needs no patch, so the fixed pane shows it as it is.'));
    return { ...rerun, patch: new Map() };
  }
  const reasons = rejected.map(({ way, reason }) => `${way}: ${reason}`);
  const why = reasons.length > 0 ? reasons.join('\n') : judgement.summary;
  throw new InputError(`There is no fixed game to show.\n${why}`);
}
