import type { CheckContext } from '../check/check.ts';
import { judgeProject } from '../check/project/verdict.ts';
import type { Judgement } from '../check/result.ts';
import type { Game } from '../game/game.ts';
import { hostGame } from '../game/host.ts';
import type { Progress } from '../measure/options.ts';
import { WAY_NAMES, type WayName } from '../measure/patch-trial.ts';
import { type CheckedGame, faultyGameOf } from './checked-game.ts';
import { Declined } from './declined.ts';
import type { Draft } from './draft.ts';
import { projectFolderOf } from './project-folder.ts';
import { type Proof, prove, type Scope } from './proof.ts';
import { withRebuilt } from './rebuild.ts';
import { WAYS } from './ways/index.ts';
import { refuseStaleBuild } from './ways/own-code.ts';
import type { FaultyGame } from './ways/way.ts';
import { Workspace } from './workspace.ts';

const NOT_BUILT =
  'The sources were not built. The same edit was made in the build that is served, and run there.';

export interface FixOptions {
  scope: Scope;
  /** Tries no other. */
  way?: WayName | undefined;
  /** A shell command that builds the game. It must come from the user, and never from a file. */
  build?: string | undefined;
}

/** A patch that was run. */
export interface Patch {
  way: WayName;
  draft: Draft;
  proof: Proof;
  /** What else the user should know of it, each in a sentence. */
  notes: string[];
  /** The original, with the patch made in what is served. */
  game: Game;
}

export interface Fix {
  /** Of the game as it is. Only one that is `dependent` gets a patch. */
  judgement: Pick<Judgement, 'verdict' | 'summary'>;
  /** Where the patch may write. A sample of the app's has no files. */
  folder: string | undefined;
  /** The first that passed. */
  patch: Patch | undefined;
  /** The ways that came before it, each with its patch if that was run. */
  rejected: { way: WayName; reason: string; patch?: Patch }[];
}

/** Tries each way in turn, until a patch passes. */
export async function findFix(
  original: CheckedGame,
  options: FixOptions,
  context: CheckContext,
): Promise<Fix> {
  const { game, project, checked, sourceFolder } = original;
  const { verdict, summary } = judgeProject(checked, project.accept);
  const folder = await projectFolderOf(game, sourceFolder);
  const fix: Fix = { judgement: { verdict, summary }, folder, patch: undefined, rejected: [] };
  if (verdict !== 'dependent') return fix;

  const host = await hostGame(game, false);
  try {
    // Accepted lines are mended too, or the patched game could never pass.
    const workspace = new Workspace(game, host.url, folder);
    const faulty = faultyGameOf(original, judgeProject(checked), workspace);
    for (const way of options.way ? [options.way] : WAY_NAMES) {
      try {
        const patch = await tryWay(way, faulty, original, options, context);
        if (patch.proof.verdict === 'independent') return { ...fix, patch };
        fix.rejected.push({ way, reason: patch.proof.summary, patch });
      } catch (error) {
        if (!(error instanceof Declined)) throw error;
        fix.rejected.push({ way, reason: error.message });
      }
    }
    return fix;
  } finally {
    host.close();
  }
}

async function tryWay(
  way: WayName,
  faulty: FaultyGame,
  original: CheckedGame,
  { scope, build, way: chosen }: FixOptions,
  context: CheckContext,
): Promise<Patch> {
  await refuseStaleBuild(faulty);
  const objection = chosen ? undefined : await WAYS[way].objection?.(faulty);
  if (objection) throw new Declined(objection);
  const draft = await WAYS[way].draft(faulty);
  const game = { ...original.game, overlay: draft.overlay };
  const onProgress = ({ step, share }: Progress): void =>
    context.onProgress({ step: `Patched (${way}): ${step}`, share });
  const patchedContext = { ...context, onProgress };
  const proveOn = (patched: Game): Promise<Proof> =>
    prove(patched, original, scope, patchedContext);
  const proof = await (build === undefined
    ? proveOn(game)
    : withRebuilt(faulty.workspace, draft.changes, build, patchedContext, proveOn));
  const notes = [...draft.notes, ...(draft.needsBuild && build === undefined ? [NOT_BUILT] : [])];
  return { way, draft, proof, notes, game };
}
