import { dialog } from 'electron';
import { checkProgress, chooseGame, playGame, runCheck, stopGame } from '../../bridge/check.ts';
import { checkGame } from '../../check/check.ts';
import { findGame, type Game } from '../../check/game.ts';
import type { Progress } from '../../check/options.ts';
import { findSample } from '../../check/samples/index.ts';
import type { ServiceContext } from '../services.ts';
import { launchElectron } from './game-window.ts';
import { play } from './play.ts';

export function start({ window, handle, publish }: ServiceContext): void {
  let running = new AbortController();
  const takeTurn = (): AbortSignal => {
    running.abort();
    running = new AbortController();
    return running.signal;
  };
  // A page that has reloaded no longer waits for the answer.
  window.webContents.on('did-navigate', () => running.abort());
  handle(stopGame, () => running.abort());

  handle(runCheck, async (options) => {
    const signal = takeTurn();
    const onProgress = (progress: Progress): void => publish(checkProgress, progress);
    try {
      return await checkGame(await gameFor(options.target), options, {
        launch: launchElectron,
        onProgress,
        signal,
      });
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  });

  handle(playGame, async (request) => {
    const signal = takeTurn();
    return play(await gameFor(request.target), request, signal);
  });

  // Windows and Linux have no dialog that takes both a folder and a file.
  handle(chooseGame, async (kind) => {
    const { filePaths } = await dialog.showOpenDialog(
      window,
      kind === 'folder'
        ? { properties: ['openDirectory'] }
        : {
            properties: ['openFile'],
            filters: [{ name: 'Web pages', extensions: ['html', 'htm'] }],
          },
    );
    return filePaths[0];
  });
}

async function gameFor(target: string): Promise<Game> {
  return findSample(target) ?? findGame(target);
}
