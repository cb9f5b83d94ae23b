import { screen } from 'electron';
import type { PlayRequest } from '../../bridge/your-game.ts';
import { InputError } from '../../common/input-error.ts';
import { isSame } from '../../common/is-same.ts';
import { steadyDisplay } from '../../game/display.ts';
import { type Hosting, watchStorage } from '../../game/environment.ts';
import type { Game } from '../../game/game.ts';
import { hostGame } from '../../game/host.ts';
import { InputRecording } from '../../game/input/recording.ts';
import { type InputScript, NO_INPUT } from '../../game/input.ts';
import script from '../../game/page/main.ts?page-script';
import { pagePlan } from '../../game/plan.ts';
import { type Played, startPlaying } from '../../game/play.ts';
import type { StoredItems } from '../../game/storage.ts';
import { type PlayAs, visitAs } from '../../profile/pcs/play-as.ts';
import { openPlayWindow } from './game-window.ts';

/** Room for the window's own frame. */
const MARGIN = 60;
/** The most play that a kill can take from a recording. */
const KEEP_EVERY_MS = 500;

export interface PlayContext {
  hosting: Hosting | undefined;
  signal: AbortSignal;
  /** Hears of all that has been played so far, whenever there is more. */
  onPlayed(played: Played): void;
}

/**
 * Lets the user play until they close the window, and gives what they pressed. It is on the PC of
 * `as`, or else at full speed at the request's rate.
 */
export async function play(
  game: Game,
  request: PlayRequest,
  { hosting, signal, onPlayed }: PlayContext,
  as?: PlayAs,
): Promise<Played> {
  const { hz, mode, project } = request;
  const isRecording = mode === 'recording';
  const playing = `Playing ${mode === 'repaired' ? 'repaired, ' : ''}as ${as?.pc.name ?? `${hz} Hz`}`;
  const viewport = fittedViewport();
  const recording = new InputRecording();
  const started = hosting?.storage ?? {};
  let readStorage = (): StoredItems => started;
  const played = (): Played => {
    const storage = readStorage();
    return {
      input: { viewport, events: [...recording.events] },
      cutShort: recording.ended.reason,
      storage: isSame(storage, started) || isSame(storage, {}) ? undefined : storage,
    };
  };

  const host = await hostGame(game, project.allowNetwork === true, hosting);
  let told = played();
  const teller = setInterval(() => {
    const now = played();
    if (now.input.events.length > told.input.events.length || !isSame(now.storage, told.storage)) {
      onPlayed(now);
    }
    told = now;
  }, KEEP_EVERY_MS);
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
      if (isRecording) recording.ended.addEventListener('abort', resolve);
      if (signal.aborted) resolve(undefined);
      window.on('unresponsive', () =>
        reject(new InputError('The game stopped answering, and was closed.')),
      );
      window.webContents.on('render-process-gone', () =>
        reject(new InputError('The game crashed its page.')),
      );
      const start = async (): Promise<void> => {
        const plan = pagePlan(steadyDisplay(as?.pc.refreshHz ?? hz), { mode: 'play' });
        const visit = { script, plan, overlay: game.overlay, environment: host.environment };
        const how = as ? await visitAs(as, visit, devtools) : visit;
        readStorage = await watchStorage(devtools, host.url);
        await startPlaying(devtools, host.url, how, recording);
      };
      start().catch(reject);
    }).finally(close);
    return played();
  } finally {
    clearInterval(teller);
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
