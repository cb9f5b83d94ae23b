import type { BrowserSession } from '../../game/run.ts';
import { GameStopped } from '../../game/watchdog.ts';
import { compose, type Exploration, type Route, wayIn } from './compose.ts';
import { type Findings, searchScreen } from './screen.ts';
import { BEAT_MS, withTwins } from './twins.ts';

export type { Exploration };

/** Each search loads the game twice. */
const MOST_SEARCHES = 6;
/** No screen is searched later in the game than this, so that the script fits in a check. */
const LATEST_MS = 30_000;

/**
 * Finds a way into a game and what it is played with, one screen at a time. A game always gives
 * the same result, since its time and its randomness are ours and no limit is in real time.
 */
export async function explore(
  session: BrowserSession,
  onProgress: (share: number) => void,
): Promise<Exploration> {
  let route: Route = { focuses: [], doors: [], controls: [], readyMs: BEAT_MS };
  /** The route before its last door, and the first that came to a dead end. */
  let earlier = route;
  let deadEnd: Route | undefined;
  const shunned = new Set<string>();

  for (let search = 0; search < MOST_SEARCHES && route.readyMs <= LATEST_MS; search++) {
    // Most games take two searches.
    onProgress(1 - 0.5 ** search);
    const { doors, readyMs } = route;
    const cameBy = doors.at(-1)?.move;
    const found = await withTwins(session, wayIn(route), (twins) =>
      searchScreen(twins, readyMs, { cameBy, shunned }),
    ).catch((error: unknown) => {
      // A game that stops with no input at all cannot be checked either.
      if (error instanceof GameStopped && !session.signal.aborted && cameBy) return error;
      throw error;
    });

    if (found instanceof GameStopped)
      return compose(route, [`Exploring ended early. ${found.message}`]);
    if (found.exit) {
      shunned.add(found.exit.action);
    } else if (found.door) {
      [earlier, route] = [route, extended(route, found)];
    } else if (found.controls.some(({ isSure }) => isSure)) {
      return compose(extended(route, found), []);
    } else if (cameBy?.role === 'guess' && !shunned.has(cameBy.action)) {
      // It may have been the button for the credits.
      shunned.add(cameBy.action);
      deadEnd ??= extended(route, found);
      route = earlier;
    } else {
      return compose(deadEnd ?? extended(route, found), []);
    }
  }
  const limit = `Exploring reached its limit of ${MOST_SEARCHES} screens or ${LATEST_MS / 1000} s before it found the game's controls.`;
  return compose(route, [limit]);
}

function extended({ focuses, doors }: Route, { focus, door, controls, readyMs }: Findings): Route {
  return {
    focuses: focus ? [...focuses, focus] : focuses,
    doors: door ? [...doors, door] : doors,
    controls: door ? [] : controls,
    readyMs: door?.doneMs ?? readyMs,
  };
}
