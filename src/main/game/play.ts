import { screen } from 'electron';
import type { PlayRequest } from '../../bridge/your-game.ts';
import { InputError } from '../../common/input-error.ts';
import { steadyDisplay } from '../../game/display.ts';
import type { Game } from '../../game/game.ts';
import { hostGame } from '../../game/host.ts';
import { InputTape, type Recording } from '../../game/input/tape.ts';
import { type InputScript, NO_INPUT } from '../../game/input.ts';
import script from '../../game/page/main.ts?page-script';
import { pagePlan } from '../../game/plan.ts';
import { startPlaying } from '../../game/play.ts';
import { type PlayAs, visitAs } from '../../profile/pcs/play-as.ts';
import { openPlayWindow } from './game-window.ts';

/** Room for the window's own frame. */
const MARGIN = 60;

/**
 * Lets the user play until they close the window, and gives what they pressed. It is on the PC of
 * `as`, or else at full speed at the request's rate.
 */
export async function play(
  game: Game,
  request: PlayRequest,
  signal: AbortSignal,
  as?: PlayAs,
): Promise<Recording> {
  const { hz, mode, allowNetwork } = request;
  const isRecording = mode === 'recording';
  const playing = `Playing ${mode === 'repaired' ? 'repaired, ' : ''}as ${as?.pc.name ?? `${hz} Hz`}`;
  const viewport = fittedViewport();
  const tape = new InputTape();

  const host = await hostGame(game, allowNetwork);
  try {
    const { window, devtools, close } = await openPlayWindow(host.fence, host.url, {
      ...viewport,
      title: isRecording ? 'Recording: play, then close this window' : playing,
      useContentSize: true,
      // A recorded click lands on the same thing only in a page of the same size.
      resizable: !isRecording,
    });
    await new Promise<unknown>((resolve, reject) => {
      // Not 'closed', which a game could put off for ever.
      window.on('close', resolve);
      window.on('closed', () => resolve(undefined));
      signal.addEventListener('abort', resolve);
      if (isRecording) tape.ended.addEventListener('abort', resolve);
      if (signal.aborted) resolve(undefined);
      window.on('unresponsive', () =>
        reject(new InputError('The game stopped answering, and was closed.')),
      );
      window.webContents.on('render-process-gone', () =>
        reject(new InputError('The game crashed its page.')),
      );
      const start = async (): Promise<void> => {
        const plan = pagePlan(steadyDisplay(as?.pc.refreshHz ?? hz), { mode: 'play' });
        const visit = { script, plan, overlay: game.overlay };
        const how = as ? await visitAs(as, visit, devtools) : visit;
        await startPlaying(devtools, host.url, how, tape);
      };
      start().catch(reject);
    }).finally(close);
    return { input: { viewport, events: tape.events }, cutShort: tape.ended.reason };
  } finally {
    host.close();
  }
}

function fittedViewport(): InputScript['viewport'] {
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  return {
    width: Math.min(NO_INPUT.viewport.width, width - MARGIN),
    height: Math.min(NO_INPUT.viewport.height, height - MARGIN),
  };
}
