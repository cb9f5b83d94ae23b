import type { OpenDialogOptions } from 'electron';
import type { IpcCall } from '../../bridge/channel.ts';
import { applyFix, proveFix, undoFix } from '../../bridge/fix.ts';
import {
  type CheckRequest,
  chooseGame,
  type GameKind,
  playGame,
  playProgress,
  runCheck,
  runProfile,
  runProgress,
  runSavings,
  stopGame,
} from '../../bridge/your-game.ts';
import { askToOpen } from '../files/dialogs.ts';
import { openPaths } from '../files/open.ts';
import { rememberGame } from '../files/recent.ts';
import type { ServiceContext } from '../services.ts';
import type { RunContext } from './runs.ts';

type RunsModule = typeof import('./runs.ts');

/** These are most of this process's code, and launch has no need of them. */
const loadRuns = (): Promise<RunsModule> => import('./runs.ts');
const loadFixes = (): Promise<typeof import('./fixes.ts')> => import('./fixes.ts');

/** Windows and Linux have no dialog that takes both a folder and a file. */
const DIALOGS: Record<GameKind, OpenDialogOptions> = {
  folder: { properties: ['openDirectory'] },
  file: { properties: ['openFile'], filters: [{ name: 'Web pages', extensions: ['html', 'htm'] }] },
  project: { properties: ['openFile'], filters: [{ name: 'Projects', extensions: ['json'] }] },
};

export function start(context: ServiceContext): void {
  const { window, settings, handle, publish } = context;
  let running = new AbortController();
  const takeTurn = (): AbortSignal => {
    running.abort();
    running = new AbortController();
    return running.signal;
  };
  // A page that has reloaded no longer waits for the answer.
  window.webContents.on('did-navigate', () => running.abort());
  handle(stopGame, () => running.abort());

  /** Gives nothing if it is stopped. */
  const inTurn = async <Result>(
    run: (context: RunContext) => Promise<Result>,
  ): Promise<Result | undefined> => {
    const signal = takeTurn();
    const onProgress: RunContext['onProgress'] = (progress) => {
      if (!signal.aborted) publish(runProgress, progress);
    };
    return run({ onProgress, signal }).catch((error: unknown) =>
      signal.aborted ? undefined : Promise.reject(error),
    );
  };
  const handleRun = <Request extends CheckRequest, Result>(
    call: IpcCall<Request, Result | undefined>,
    pick: (runs: RunsModule) => (request: Request, context: RunContext) => Promise<Result>,
  ): void =>
    handle(call, (request) =>
      inTurn(async (context) => {
        const result = await pick(await loadRuns())(request, context);
        if (!request.projectPath) rememberGame(settings, request.project.game);
        return result;
      }),
    );
  handleRun(runCheck, (runs) => runs.check);
  handleRun(runProfile, (runs) => runs.profile);
  handleRun(runSavings, (runs) => runs.savings);

  handle(proveFix, (request) => inTurn(async (run) => (await loadFixes()).prove(request, run)));
  handle(applyFix, async (game) => (await loadFixes()).apply(game));
  handle(undoFix, async (game) => (await loadFixes()).undo(game));

  handle(playGame, async (request) => {
    const signal = takeTurn();
    return (await loadRuns()).playTarget(request, {
      signal,
      onPlayed: (played) => publish(playProgress, played),
    });
  });
  handle(chooseGame, async (kind) => openPaths(context, await askToOpen(context, DIALOGS[kind])));
}
