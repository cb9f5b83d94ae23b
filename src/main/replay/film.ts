import type { Filmed, FilmRequest } from '../../bridge/replay.ts';
import { InputError } from '../../common/input-error.ts';
import { type Pane, type PaneChoice, pictureRatesFor } from '../../replay/pane.ts';
import { filmGame } from '../../replay/replay.ts';
import { launchElectron as launch } from '../game/game-window.ts';
import { latestPatch } from '../your-game/fixes.ts';
import { readPcs } from '../your-game/pcs.ts';
import { gameAt, optionsOf, type RunContext } from '../your-game/runs.ts';
import { keptPcRun } from './pc-runs.ts';

export async function film(request: FilmRequest, context: RunContext): Promise<Filmed> {
  const { project, rerun } = request;
  const game = await gameAt(project.game, project.root);
  const panes = await Promise.all(request.panes.map((pane) => withPc(pane, request)));
  const patch = latestPatch(project.game)?.game.overlay;
  if (!patch && panes.some(({ isFixed }) => isFixed)) {
    throw new InputError('There is no patch to show. Check the game again.');
  }
  const played = await optionsOf(request);
  const { films, input } = await filmGame(
    game,
    panes,
    {
      ...played,
      ...rerun,
      input: rerun.input ?? played.input,
      explore: false,
      patch,
      pictureRates: pictureRatesFor(request.shown),
      knownRun: ({ pc, maxFps, isFixed }) =>
        isFixed ? undefined : keptPcRun({ project, maxFps }, pc.id),
    },
    { ...context, launch },
  );
  return { films, input };
}

async function withPc(pane: PaneChoice, { ownPcs }: FilmRequest): Promise<Pane> {
  if ('hz' in pane) return pane;
  const { id, name } = pane.pc;
  const pc = ownPcs.find((own) => own.id === id) ?? (await readPcs([id])).pcs[0];
  if (!pc) throw new InputError(`There is no PC "${name}".`);
  return { ...pane, pc: { ...pc, name } };
}
