import type { Venue } from '../run.ts';
import { compose, type Exploration, type Route, wayIn } from './compose.ts';
import { searchScreen } from './screen.ts';
import { BEAT_MS } from './trial.ts';
import { withTwins } from './twins.ts';

export type { Exploration };

/** Each search loads the game twice. */
const MOST_SEARCHES = 6;

/**
 * Finds a way into a game and what it is played with, one screen at a time. The same game always
 * gives the same result, since its time and randomness are ours and all limits are counts.
 */
export async function explore(
  venue: Venue,
  onProgress: (share: number) => void,
): Promise<Exploration> {
  let route: Route = { focuses: [], doors: [], controls: [], readyMs: BEAT_MS };
  const shunned = new Set<string>();
  for (let search = 0; search < MOST_SEARCHES; search++) {
    // Most games take two searches.
    onProgress(1 - 0.5 ** search);
    const { doors, focuses, readyMs } = route;
    const found = await withTwins(venue, wayIn(route), (twins) =>
      searchScreen(twins, readyMs, { cameBy: doors.at(-1)?.move, shunned }),
    );
    if (found.exit) {
      shunned.add(found.exit.action);
      continue;
    }
    route = {
      focuses: found.focus ? [...focuses, found.focus] : focuses,
      doors: found.door ? [...doors, found.door] : doors,
      controls: found.door ? [] : found.controls,
      readyMs: found.door?.doneMs ?? found.readyMs,
    };
    if (!found.door) break;
  }
  onProgress(1);
  return compose(route);
}
