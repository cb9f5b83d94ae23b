// The order in which moves are tried on one screen.

import { isSameMove, type Move } from './moves.ts';
import { hasUntestedSteps, lastMoveOf, type Route } from './route.ts';
import type { Tester } from './tester.ts';

/** How often a search starts over on a game that keeps changing screens by itself. */
const MOST_PASSES = 5;
/** Two frames, for the picture that buttons are looked for in. */
const EXPOSURE_MS = 70;

/**
 * The likeliest first, and from the start again when the game changes screens by itself. Each move
 * is to be tried before the next is asked for, and `route` kept up to date.
 */
export async function* movesToTry(tester: Tester, route: Route): AsyncGenerator<Move> {
  const { pair, history } = tester;
  for (let pass = 1; pass <= MOST_PASSES; pass++) {
    const fromMs = pair.nowMs;
    const isStale = (): boolean => pass < MOST_PASSES && history.changedScreenMs > fromMs;
    if (route.steppingTest !== 'done') yield* likely(tester, route);
    if (hasUntestedSteps(route)) return;
    for await (const move of isStale() ? [] : lessLikely(tester, route)) {
      if (isStale()) break;
      yield move;
    }
    if (!isStale()) return;
  }
}

async function* likely(tester: Tester, route: Route): AsyncGenerator<Move> {
  const choices = await tester.choices();
  const moves = choices.likely();
  // What started a game often keeps its player alive, so that comes first.
  const cameBy = lastMoveOf(route);
  const confirm = moves.find((one) => one.role === 'confirm' && cameBy && isSameMove(one, cameBy));
  const first = route.steps.at(-1)?.purpose === 'motion' ? cameBy : confirm;
  yield* distinct(first ? [first, ...moves] : moves);
  yield* (await tester.choices()).looking();
  // A cursor may have to be moved to the item that starts the game.
  for (const move of route.stepping.length > 0 ? choices.steering(3, 2) : []) {
    yield move;
    if (route.stepping.includes(move)) yield* withoutSteps(choices.confirms(), route);
  }
}

async function* lessLikely(tester: Tester, route: Route): AsyncGenerator<Move> {
  await tester.rest(EXPOSURE_MS, true);
  const choices = await tester.choices();
  yield* choices.sliders();
  yield* distinct(choices.guesses(await tester.pair.tried.shapes(), tester.history.isMoving));
  // A countdown may have ended by now, or a key that changed nothing have started the game.
  yield* withoutSteps(distinct([...choices.likely(), ...choices.steering(3, 2)]), route);
  yield* [...choices.aiming(), ...choices.grid('middle')];
  yield* [...choices.gestures(), ...distinct(choices.acting())];
  yield* (await tester.choices()).grid('sides');
}

function withoutSteps(moves: Move[], { stepping }: Route): Move[] {
  return moves.filter((move) => !stepping.some((one) => isSameMove(one, move)));
}

function distinct(moves: Move[]): Move[] {
  return moves.filter((move, at) => moves.findIndex(({ action }) => action === move.action) === at);
}
