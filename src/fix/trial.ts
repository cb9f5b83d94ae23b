import { isByHandOnly } from '../check/audits/lines/remedies.ts';
import type { ProjectContext } from '../check/project/check.ts';
import type { Checked } from '../check/project/verdict.ts';
import type { Line } from '../check/result.ts';
import { withPatch } from '../check/with-patch.ts';
import { type LineFix, lineKey, type PatchTrial, type Repaired } from '../measure/patch-trial.ts';
import { type CheckedGame, checkForFix, type FixSetup } from './checked-game.ts';
import { type Fix, findFix, type Patch } from './fix.ts';
import { diffFor } from './patch.ts';
import { WAYS } from './ways/index.ts';

/** Of the progress bar. */
const CHECK_SHARE = 0.8;

export interface TriedGame {
  /** The results, which tell of the patch. */
  checked: Checked[];
  original: CheckedGame;
  fix: Fix;
}

/** Checks a game and, if it is faulty, gives the patch that `looplab fix` would make a short trial. */
export async function checkAndTryPatch(
  setup: FixSetup,
  context: ProjectContext,
): Promise<TriedGame> {
  const original = await checkForFix(setup, {
    ...context,
    onProgress: (progress) =>
      context.onProgress({ ...progress, share: progress.share * CHECK_SHARE }),
  });
  let shown = CHECK_SHARE;
  const onProgress: ProjectContext['onProgress'] = ({ step, share }) => {
    shown = Math.max(shown, CHECK_SHARE + share * (1 - CHECK_SHARE));
    context.onProgress({ step, share: shown });
  };
  const fix = await findFix(original, { scope: 'speed' }, { ...context, onProgress });
  const trial = trialOf(fix, original);
  for (const evidence of original.evidence) evidence.patchTrial = trial;
  const checked = original.checked.map((one) => withPatch(one, trial));
  return { checked, original, fix };
}

/** What a result says of the patch that passed, or else of the last that was run. */
export function trialOf(fix: Fix, { checked, folder }: CheckedGame): PatchTrial | undefined {
  const patch = fix.patch ?? fix.rejected.findLast((one) => one.patch)?.patch;
  if (!patch) return undefined;
  const { way, proof, draft, notes } = patch;
  const { change, price } = WAYS[way];
  const { text, files } = diffFor(draft, fix.folder, folder);
  const offer = fix.patch ? { patch: text, files } : { patch: null, files: [] };
  const repaired: Repaired = { way, ...proof, change, price, notes, ...offer };
  const mended = fix.patch ? checked.flatMap(({ lines }) => lines) : [];
  const fixes = Object.fromEntries(mended.map((line) => [lineKey(line), fixFor(line, patch)]));
  return { repaired, fixes };
}

function fixFor(line: Line, { way, draft }: Patch): LineFix {
  const byHand = isByHandOnly(line.fix) ? ` If you do without the patch: ${line.fix}` : '';
  return draft.rewrites.get(lineKey(line)) ?? { fix: WAYS[way].forLine + byHand, isRewrite: false };
}
