import { dirname } from 'node:path';
import type {
  CheckRequest,
  PlayRequest,
  ProfileRequest,
  SavingsRequest,
} from '../../bridge/your-game.ts';
import type { CheckContext } from '../../check/check.ts';
import { checkLowRates } from '../../check/low-rates.ts';
import { playOptionsOf } from '../../check/project/options.ts';
import type { Checked } from '../../check/project/verdict.ts';
import type { Line } from '../../check/result.ts';
import { InputError } from '../../common/input-error.ts';
import { parseFields } from '../../common/versioned.ts';
import { checkAndTryPatch } from '../../fix/trial.ts';
import { findGame, type Game } from '../../game/game.ts';
import type { Played } from '../../game/play.ts';
import { scenariosOf } from '../../game/project/setup.ts';
import { findSample } from '../../game/samples/index.ts';
import { withDistinctNames } from '../../lab/own-machines.ts';
import type { CheckOptions } from '../../measure/options.ts';
import type { ProfileResult } from '../../profile/pcs/result.ts';
import { measureSavings } from '../../profile/savings/measure.ts';
import { savingsOptionsSchema } from '../../profile/savings/options.ts';
import type { SavingsResult } from '../../profile/savings/result.ts';
import { profileKeepingRuns } from '../../replay/on-pc.ts';
import { launchElectron as launch } from '../game/game-window.ts';
import { type PlayContext, play } from '../game/play.ts';
import { launchElectronTestbed as launchTestbed } from '../game/testbed.ts';
import { watchMemory } from '../project/watch.ts';
import { keepPcRuns } from '../replay/pc-runs.ts';
import { keepCheck, latestPatch } from './fixes.ts';
import { readPcs } from './pcs.ts';

export type RunContext = Omit<CheckContext, 'launch'>;

export async function check(
  { project, projectPath }: CheckRequest,
  context: RunContext,
): Promise<Checked[]> {
  const game = await gameAt(project.game, project.root);
  const folder = projectPath && dirname(projectPath);
  const scenarios = await scenariosOf(project, { folder, isConfined: true });
  const tried = await checkAndTryPatch(
    { game, project, scenarios, folder, sourceFolder: folder },
    { ...context, launch, wantsRemainder: true, memory: watchMemory() },
  );
  keepCheck(tried);
  return tried.checked;
}

export async function profile(
  { project, projectPath, ownPcs, maxFps }: ProfileRequest,
  context: RunContext,
): Promise<ProfileResult> {
  const game = await gameAt(project.game, project.root);
  const named = await readPcs(project.machines ?? []);
  const pcs = withDistinctNames([...named.pcs, ...ownPcs], []);
  if (pcs.length === 0) throw new InputError('Choose at least one PC.');
  const options = { ...(await optionsOf({ project, projectPath })), pcs, maxFps };
  const { result, runs } = await profileKeepingRuns(game, options, { ...context, launch });
  keepPcRuns({ project, maxFps }, runs);
  return { ...result, warnings: [...result.warnings, ...named.warnings] };
}

export async function savings(
  { project, projectPath, rounds }: SavingsRequest,
  context: RunContext,
): Promise<SavingsResult<Line>> {
  const game = await gameAt(project.game, project.root);
  const fields = { ...(await optionsOf({ project, projectPath })), caps: project.caps, rounds };
  const options = parseFields('The project', savingsOptionsSchema, fields);
  const accepting = { accept: project.accept, folder: projectPath && dirname(projectPath) };
  return measureSavings(game, options, {
    ...context,
    launch,
    launchTestbed,
    checkLowRates: (original, onProgress) =>
      checkLowRates(game, options, { ...context, ...accepting, original, launch, onProgress }),
  });
}

export async function playTarget(
  request: PlayRequest,
  listener: Omit<PlayContext, 'hosting'>,
): Promise<Played> {
  const { project, mode, machineId, ownPc, maxFps, here } = request;
  const game = await gameAt(project.game, project.root);
  const context = { ...listener, hosting: (await optionsOf(request)).hosting };
  if (mode !== 'repaired') {
    const [pc] = ownPc ? [ownPc] : (await readPcs(machineId ? [machineId] : [])).pcs;
    return play(game, request, context, pc && { pc, maxFps, here });
  }
  const patch = latestPatch(project.game);
  if (!patch) throw new InputError('There is no patch to play. Check the game again.');
  return play({ ...game, overlay: patch.game.overlay }, request, context);
}

export async function gameAt(target: string, root: string | undefined): Promise<Game> {
  return findSample(target) ?? findGame(target, root);
}

/** How to play a project's first scenario. */
export async function optionsOf({ project, projectPath }: CheckRequest): Promise<CheckOptions> {
  const folder = projectPath && dirname(projectPath);
  const [scenario] = await scenariosOf(project, { folder, isConfined: true });
  if (!scenario) throw new Error('A project has at least one scenario.');
  return playOptionsOf(project, scenario);
}
