import type { InputScript } from '../game/input.ts';
import type { BrowserSession } from '../game/run.ts';
import { GameStopped } from '../game/watchdog.ts';
import { explore } from './explore/index.ts';
import { type CheckOptions, secondsFor } from './options.ts';

/** What a game is played with, and for how long. */
export interface Playing {
  input: InputScript;
  seconds: number;
  /** What exploring found, and why it ended early, if the input came from there. */
  explored?: { steps: string[]; limits: string[] };
}

/** The user's input, or else what exploring finds, if that is allowed. */
export async function findInput(
  session: BrowserSession,
  options: Pick<CheckOptions, 'input' | 'seconds' | 'explore'>,
  onProgress: (share: number) => void,
): Promise<Playing> {
  const given = { input: options.input, seconds: options.seconds ?? secondsFor(options.input) };
  if (!options.explore || options.input.events.length > 0) return given;
  try {
    const { input, seconds, steps, limits } = await explore(session, onProgress);
    // A game that is only watched gets the usual time.
    const needed = steps.length > 0 ? seconds : Math.max(seconds, given.seconds);
    return { input, seconds: options.seconds ?? needed, explored: { steps, limits } };
  } catch (error) {
    if (session.signal.aborted || !(error instanceof GameStopped)) throw error;
    return {
      ...given,
      explored: { steps: [], limits: [`Exploring was given up. ${error.message}`] },
    };
  }
}
