import type { ProofAnswer, ProofRequest } from '../../bridge/fix.ts';
import type { CheckContext } from '../../check/check.ts';
import { InputError } from '../../common/input-error.ts';
import { type Fix, findFix, type Patch } from '../../fix/fix.ts';
import { type FileChange, reversed } from '../../fix/patch.ts';
import { type TriedGame, trialOf } from '../../fix/trial.ts';
import { writeChanges } from '../../fix/write.ts';
import { launchElectron as launch } from '../game/game-window.ts';

/** Only the latest check is kept, as its evidence is large. */
let latest: (TriedGame & { isProved: boolean }) | undefined;
/** By game: what takes back the patch that was last applied. */
const undoings = new Map<string, { changes: FileChange[]; folder: string }>();

export function keepCheck(tried: TriedGame): void {
  latest = { ...tried, isProved: false };
}

/** The patch that is shown for a game, if it passed. */
export function latestPatch(game: string): Patch | undefined {
  return latest?.original.project.game === game ? latest.fix.patch : undefined;
}

export async function prove(
  { game, way }: ProofRequest,
  context: Omit<CheckContext, 'launch'>,
): Promise<ProofAnswer> {
  const check = checkOf(game);
  const isKnown = check.isProved && check.fix.patch?.way === way;
  const fix = isKnown
    ? check.fix
    : await findFix(check.original, { scope: 'verdict', way }, { ...context, launch });
  const trial = fix.patch && trialOf(fix, check.original);
  if (!trial) return { reason: reasonIn(fix) };
  Object.assign(check, { fix, isProved: true });
  return { trial };
}

export async function apply(game: string): Promise<{ needsBuild: boolean }> {
  const { fix, isProved } = checkOf(game);
  const { patch, folder } = fix;
  if (!patch || !isProved) throw new InputError('The patch has not been proved.');
  if (!folder) throw new InputError("It is not known where this game's files are.");
  const { changes, needsBuild } = patch.draft;
  await writeChanges(changes, folder);
  undoings.set(game, { changes: reversed(changes), folder });
  return { needsBuild };
}

export async function undo(game: string): Promise<void> {
  const undoing = undoings.get(game);
  if (!undoing) throw new InputError('No patch has been applied to this game.');
  await writeChanges(undoing.changes, undoing.folder);
  undoings.delete(game);
}

function checkOf(game: string): NonNullable<typeof latest> {
  if (latest?.original.project.game === game) return latest;
  throw new InputError('There is no patch for this game. Check it again.');
}

function reasonIn({ rejected, judgement }: Fix): string {
  return rejected[0]?.reason ?? `The game is ${judgement.verdict}, so it gets no patch.`;
}
