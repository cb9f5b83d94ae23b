import { createRandom } from '../../src/scenes/random.ts';
import type { TestGame } from '../../tests/games/game.ts';

/** A game with one fault planted in it, or unchanged. */
export interface Trial {
  game: TestGame;
  fault?: string;
}

/** Draws up to `count` faults of the games, no two the same. */
export function drawFaults(games: readonly TestGame[], count: number, seed: number): Trial[] {
  const random = createRandom(seed);
  return games
    .flatMap((game) => Object.keys(game.faults).map((fault) => ({ game, fault, lot: random() })))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, count);
}

export function nameOf({ game, fault }: Trial): string {
  return `${game.name}/${fault ?? 'unchanged'}`;
}
