import { MAX_SECONDS, withEvents } from '../../game/input.ts';
import { GameStopped } from '../../game/watchdog.ts';
import type { CheckOptions } from '../options.ts';
import { NOT_LISTENING, type Play, type Playing, unplayed } from '../play.ts';
import { goFurther } from './further.ts';
import { isSameMove, type Move } from './moves.ts';
import { lastMoveOf, type Route, routeTo, wayIn } from './route.ts';
import { withRunPair } from './run-pair.ts';
import type { ExploredGame } from './sampled-run.ts';
import { type Findings, searchScreen } from './screen.ts';
import { opening, PLAY_MS } from './script.ts';

/** Each search loads the game twice. */
const MOST_SEARCHES = 12;
/** No screen is searched later in the game than this, so that the script fits in a check. */
const LATEST_MS = 30_000;
/** A screen may come some frames later at another rate than it did when it was found. */
const MARGIN_MS = 100;
/** A run that ends sooner after its play starts has not seen a control act. */
const LEAST_PLAY_MS = 500;

/** Where exploring ended, and why if that was early. */
type Ending = Findings & { limit?: string };

/**
 * Finds a way into a game and what it is played with. A game always gives the same result, since its
 * time and its random values are ours and no limit is in real time.
 */
export async function explore(
  game: ExploredGame,
  options: Pick<CheckOptions, 'seconds' | 'exploreSeconds'>,
  onProgress: (share: number) => void,
): Promise<Required<Playing>> {
  const ending = await findControl(game, onProgress);
  const { route, limit } = ending;
  const found = ending.end === 'control' ? ending : undefined;
  const stepping = route.stepping.filter(
    (move) => !route.avoided.some((one) => isSameMove(one, move)),
  );
  const controls = found ? [found.control, ...stepping, ...found.others.moves] : route.stepping;
  const startMs = route.readyMs + route.steps.length * MARGIN_MS;
  const steps = describe(route, found?.control);
  let script = {
    input: withEvents(wayIn(route, MARGIN_MS), opening(controls, startMs)),
    endMs: startMs + PLAY_MS,
  };
  const { pauseKey, restartKey } = found?.others ?? {};
  if (found && options.seconds === undefined) {
    const starts = route.steps.map(({ move }) => move);
    const avoided = [...route.avoided.map(({ action }) => action), ...(pauseKey ? [pauseKey] : [])];
    const plan = { controls, starts, avoided, size: found.size, seconds: options.exploreSeconds };
    script = await goFurther(game, script, plan).catch((error: unknown) => {
      if (error instanceof GameStopped && !game.session.signal.aborted) return script;
      throw error;
    });
  }
  const isTooShort = found && (options.seconds ?? Infinity) * 1000 < startMs + LEAST_PLAY_MS;
  return {
    input: script.input,
    seconds: Math.min(MAX_SECONDS, script.endMs / 1000),
    play: isTooShort
      ? unplayed(`The run ends before its play, which starts at ${startMs / 1000} s.`)
      : playOf(ending, steps),
    explored: { steps, limits: limit ? [limit] : [], pauseKey, restartKey },
  };
}

/** Searches one screen after another. */
async function findControl(
  game: ExploredGame,
  onProgress: (share: number) => void,
): Promise<Ending> {
  let route = routeTo();
  /** The route to the screen before this one, and the first search that came to nothing. */
  let earlier: Route | undefined;
  let deadEnd: Findings | undefined;

  for (let search = 0; search < MOST_SEARCHES && route.readyMs <= LATEST_MS; search++) {
    // Most games take two searches.
    onProgress(1 - 0.5 ** search);
    const cameBy = lastMoveOf(route);
    let found: Findings;
    try {
      found = await withRunPair(game, wayIn(route), (pair) => searchScreen(pair, route));
    } catch (error) {
      // A game that stops with no input at all cannot be checked either.
      if (!(error instanceof GameStopped) || game.session.signal.aborted || !cameBy) throw error;
      return { end: 'nothing', route, limit: `Exploring ended early. ${error.message}` };
    }
    if (found.end === 'control') return found;
    if (found.end === 'next-screen') earlier = route;
    if (found.end === 'next-screen' || found.end === 'runs-parted') {
      route = found.route;
      continue;
    }
    deadEnd ??= found;
    if (!earlier || cameBy?.role !== 'guess') return deadEnd;
    // It may have been the button for the credits.
    [route, earlier] = [{ ...earlier, avoided: [...earlier.avoided, cameBy] }, undefined];
  }
  const limit = `Exploring reached its limit of ${MOST_SEARCHES} searches or ${LATEST_MS / 1000} s before it found the game's controls.`;
  return { end: 'nothing', route: deadEnd?.route ?? route, limit };
}

/** Only what was seen: the steps that changed the screen, and the control that was shown to act. */
function describe({ steps }: Route, control: Move | undefined): string[] {
  const changes = steps.filter(
    ({ move, purpose }) =>
      purpose === 'screen' || (purpose === 'motion' && !(control && isSameMove(move, control))),
  );
  const said = changes.map(({ move }, at) =>
    control && at === changes.length - 1
      ? `${move.name} starts the game`
      : `${move.name} gets past a screen`,
  );
  if (!control) return said;
  return [
    ...said,
    `${control.name} ${control.role === 'steer' ? 'moves it' : 'does something in it'}`,
  ];
}

function playOf({ end, route, limit }: Ending, steps: string[]): Play {
  const seen = steps.map((step) => `${step}. `).join('');
  if (end === 'control') return { kind: 'played', summary: seen.trim() };
  if (end === 'not-listening') return { ...NOT_LISTENING, summary: seen + NOT_LISTENING.summary };
  const [stepping] = route.stepping;
  const reason = stepping
    ? `${stepping.name} only switches between a few states, as in a menu.`
    : `No ${steps.length > 0 ? 'other ' : ''}key, click or swipe that was tried acted on it.`;
  return unplayed(seen + (limit ?? reason));
}
