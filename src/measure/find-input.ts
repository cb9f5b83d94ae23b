import type { BrowserSession } from '../game/run.ts';
import { GameStopped } from '../game/watchdog.ts';
import { judgeGivenInput, judgeNoInput } from './explore/given-input.ts';
import { explore } from './explore/index.ts';
import { LedOn } from './explore/run-pair.ts';
import type { ExploredGame } from './explore/sampled-run.ts';
import { type CheckOptions, secondsFor } from './options.ts';
import { type Play, type Playing, TOLD_TO_WATCH, unplayed } from './play.ts';

type InputOptions = Pick<
  CheckOptions,
  'input' | 'seconds' | 'explore' | 'exploreSeconds' | 'play'
> &
  Partial<Pick<CheckOptions, 'probes'>>;

/** The user's input, or else what exploring finds, if that is allowed. */
export async function findInput(
  session: BrowserSession,
  options: InputOptions,
  onProgress: (share: number) => void,
): Promise<Playing> {
  const { input, probes = [] } = options;
  const given = { input, seconds: options.seconds ?? secondsFor(input) };
  const isExplored = options.explore === true && input.events.length === 0 && !options.play;
  const playingIn = async (game: ExploredGame): Promise<Playing> => {
    if (!isExplored) return { ...given, play: await judge(game, options, given.seconds) };
    const found = await explore(game, options, onProgress);
    // A game that is only watched gets the usual time.
    const leastSeconds = found.input.events.length > 0 ? 0 : given.seconds;
    return { ...found, seconds: options.seconds ?? Math.max(found.seconds, leastSeconds) };
  };
  try {
    return await playingIn({ session, probes, followsRedirect: true }).catch((error: unknown) => {
      if (!(error instanceof LedOn)) throw error;
      return playingIn({ session: { ...session, url: error.url }, probes, followsRedirect: false });
    });
  } catch (error) {
    if (session.signal.aborted || !(error instanceof GameStopped)) throw error;
    const limits = [`Exploring was given up. ${error.message}`];
    const explored = isExplored ? { explored: { steps: [], limits } } : {};
    return { ...given, play: unplayed(error.message), ...explored };
  }
}

async function judge(game: ExploredGame, options: InputOptions, seconds: number): Promise<Play> {
  const { input, explore, play } = options;
  if (play) return play;
  if (input.events.length > 0) return judgeGivenInput(game, input, seconds, explore === false);
  return explore === false ? TOLD_TO_WATCH : judgeNoInput(game, input, seconds);
}
