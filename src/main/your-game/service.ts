import type { OpenDialogOptions } from 'electron';
import type { IpcCall } from '../../bridge/channel.ts';
import {
  type CheckRequest,
  chooseGame,
  type GameKind,
  playGame,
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

type Runs = typeof import('./runs.ts');

/** These are most of this process's code, and launch has no need of them. */
const loadRuns = (): Promise<Runs> => import('./runs.ts');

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

  const handleRun = <Request extends CheckRequest, Result>(
    call: IpcCall<Request, Result | undefined>,
    pick: (runs: Runs) => (request: Request, context: RunContext) => Promise<Result>,
  ): void =>
    handle(call, async (request) => {
      const signal = takeTurn();
      const onProgress: RunContext['onProgress'] = (progress) => {
        if (!signal.aborted) publish(runProgress, progress);
      };
      try {
        const result = await pick(await loadRuns())(request, { onProgress, signal });
        if (!request.projectPath) rememberGame(settings, request.project.game);
        return result;
      } catch (error) {
        if (signal.aborted) return undefined;
        throw error;
      }
    });
  handleRun(runCheck, (runs) => runs.check);
  handleRun(runProfile, (runs) => runs.profile);
  handleRun(runSavings, (runs) => runs.savings);

  handle(playGame, async (request) => {
    const signal = takeTurn();
    return (await loadRuns()).playTarget(request, signal);
  });
  handle(chooseGame, async (kind) => openPaths(context, await askToOpen(context, DIALOGS[kind])));
}
